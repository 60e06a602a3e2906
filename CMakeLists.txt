cmake_minimum_required(VERSION 3.24)
# Apple's C++ library has std::pmr from this release on.
set(CMAKE_OSX_DEPLOYMENT_TARGET 14.0 CACHE STRING "The oldest macOS to run on")
project(Termfield VERSION 0.2.0 LANGUAGES CXX
    DESCRIPTION "Shows whether an ontology fits the way it is used")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# The tests use Linux's own calls, such as inotify.
string(COMPARE EQUAL ${CMAKE_SYSTEM_NAME} Linux on_linux)
option(BUILD_TESTING "Build the tests and benchmarks" ${on_linux})
option(TERMFIELD_FUZZ "Build the fuzzer, which needs Clang" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Charts Svg LinguistTools)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(Threads REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)

if(MSVC)
    # Batches of files have more sections than an ordinary object file can hold.
    add_compile_options(/W4 /utf-8 /bigobj)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor)
endif()
if(WIN32)
    # Libraries include <windows.h>, whose macros would break std::min and std::max. The other
    # definition allows POSIX's names, such as isatty.
    add_compile_definitions(NOMINMAX _CRT_NONSTDC_NO_WARNINGS)
elseif(APPLE AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Before version 20, libc++ keeps std::jthread and std::stop_token behind this option.
    add_compile_options(-fexperimental-library)
endif()

# Without implicit conversions, text reaches a QString only through tr() or a marked literal.
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS
                        TERMFIELD_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

add_subdirectory(model)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(packaging)

# These declare options and arrange widgets. Nothing in them is hot, and they take long to optimise.
if(NOT MSVC)
    foreach(target settings common explore classroom size thesauri figures_workspace cli window)
        target_compile_options(termfield_${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endforeach()
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
