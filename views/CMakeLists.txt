set(CMAKE_AUTOMOC ON)

add_subdirectory(common)
add_subdirectory(plot)
add_subdirectory(explore)
