add_library(termfield_core STATIC
    failure.cpp
    language.cpp
    number_text.cpp
)
target_link_libraries(termfield_core PUBLIC Qt6::Core)
