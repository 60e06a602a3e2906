find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 9)

# Tests are not translated, so they may write plain literals. Compiling them with little
# optimisation saves more time than it costs.
add_compile_options(-UQT_NO_CAST_FROM_ASCII $<$<CONFIG:Release>:-O1>)
add_compile_definitions(TERMFIELD_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")

add_library(termfield_test_support STATIC support/fixtures.cpp support/ontology_writers.cpp)
target_link_libraries(termfield_test_support
    PUBLIC termfield_wording termfield_lexical_io LibArchive::LibArchive Qt6::Gui Qt6::Test)
target_precompile_headers(termfield_test_support PRIVATE
    <QTest> <QSignalSpy> <QTemporaryDir> <memory_resource> <random> <set> <stop_token>)

add_library(termfield_gui_test_support STATIC support/gui.cpp support/window_test.h)
set_target_properties(termfield_gui_test_support PROPERTIES AUTOMOC ON)
target_link_libraries(termfield_gui_test_support PUBLIC termfield_test_support termfield_window)
target_precompile_headers(termfield_gui_test_support PRIVATE
    <QTest> <QSignalSpy> <QtWidgets> <memory_resource> <random> <stop_token>)

# Most of a test's time to compile, lint and link is the same for all, so tests share a program and
# are compiled in batches. Each has a namespace named after its file, and runs in its own process.
function(termfield_add_tests program support)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM name)
        string(APPEND declarations "namespace ${name} { int main(int argc, char** argv); }\n")
        string(APPEND entries "{\"${name}\", ${name}::main}, ")
    endforeach()
    configure_file(support/main.cpp.in ${program}.cpp)
    add_executable(${program} ${ARGN} ${CMAKE_CURRENT_BINARY_DIR}/${program}.cpp)
    target_include_directories(${program} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${program} PRIVATE ${support})
    target_precompile_headers(${program} REUSE_FROM ${support})
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM name)
        qt_generate_moc(${source} ${name}.moc TARGET ${program})
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${program} ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;TERMFIELD=$<TARGET_FILE:termfield>")
    endforeach()
endfunction()

# These need no documents, widgets or example data, and so have a quick preset with sanitizers.
termfield_add_tests(engine_tests termfield_test_support
    curation/test_curation.cpp
    curation/test_sets.cpp
    io/test_annotation_readers.cpp
    io/test_bad_input.cpp
    io/test_counting_once.cpp
    io/test_indirect_uses.cpp
    io/test_lexical_readers.cpp
    io/test_line_reader.cpp
    io/test_obo_reader.cpp
    io/test_ontology_formats.cpp
    io/test_output_file.cpp
    io/test_pipeline_tables.cpp
    io/test_reported_faults.cpp
    io/test_taxonomy_formats.cpp
    ontology/test_dag.cpp
    ontology/test_streaming_row_filter.cpp
    ontology/test_symbol_table.cpp
    statmech/test_count_law.cpp
    statmech/test_findings.cpp
    statmech/test_fit.cpp
    statmech/test_lattice_gas.cpp
    statmech/test_optimal_size.cpp
    statmech/test_power_law.cpp
    statmech/test_terms.cpp
    thesaurus/test_comparison.cpp
    thesaurus/test_entry_signs.cpp
    thesaurus/test_query_logs.cpp
    thesaurus/test_scoring.cpp
    thesaurus/test_suggestions.cpp
)

termfield_add_tests(session_tests termfield_test_support
    app/test_all_clears.cpp
    app/test_command_line.cpp
    app/test_model_commands.cpp
    app/test_output_safety.cpp
    results/test_pruning.cpp
    session/test_classroom.cpp
    session/test_lesson_answers.cpp
    session/test_session.cpp
    session/test_item_models.cpp
    session/test_note_merge.cpp
)
target_link_libraries(session_tests PRIVATE termfield_session)
target_link_libraries(engine_tests PRIVATE termfield_fuzz_targets)

add_library(termfield_fuzz_targets STATIC fuzz/targets.cpp)
target_link_libraries(termfield_fuzz_targets PUBLIC termfield_lexical_io)
if(TERMFIELD_FUZZ)
    add_executable(fuzz_readers fuzz/targets.cpp)
    target_link_libraries(fuzz_readers PRIVATE termfield_lexical_io -fsanitize=fuzzer)
endif()

termfield_add_tests(window_tests termfield_gui_test_support
    app/test_copy_as_command.cpp
    app/test_desktop.cpp
    app/test_explore_window.cpp
    app/test_exports.cpp
    app/test_languages.cpp
    app/test_option_round_trip.cpp
    app/test_projects.cpp
    app/test_reading_window.cpp
    app/test_teaching_window.cpp
    app/test_thesauri_workspace.cpp
    app/test_curation_window.cpp
    app/test_vocabulary.cpp
    app/test_worklist.cpp
    views/test_figures.cpp
    views/test_sheets.cpp
    app/test_figures_workspace.cpp
)
target_link_libraries(window_tests PRIVATE termfield_cli CLI11::CLI11)

# Built with the tests so that they stay in working order, but never run by them.
foreach(source benchmarks/bench_explore.cpp benchmarks/bench_sliders.cpp manual/make_pictures.cpp)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE termfield_gui_test_support)
    target_precompile_headers(${name} REUSE_FROM termfield_gui_test_support)
endforeach()

add_test(NAME test_manual_commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual/test_manual_commands)
add_test(NAME test_installed_tree
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual/test_installed_tree ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
set_tests_properties(test_manual_commands test_installed_tree PROPERTIES ENVIRONMENT
    "LC_ALL=C.UTF-8;LANGUAGE=en;TERMFIELD=$<TARGET_FILE:termfield>")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_test(NAME test_link_time_optimisation
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual/test_link_time_optimisation ${CMAKE_COMMAND}
                ${PROJECT_SOURCE_DIR} ${CMAKE_CXX_COMPILER} -DQt6_DIR=${Qt6_DIR}
                "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}")
endif()
