set(CMAKE_AUTOMOC ON)

add_subdirectory(common)
add_subdirectory(plot)
add_subdirectory(explore)
add_subdirectory(size)
add_subdirectory(classroom)
add_subdirectory(thesauri)
add_subdirectory(figures)
