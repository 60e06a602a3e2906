add_library(termfield_cli STATIC
    cli/analysis_arguments.cpp
    cli/analyze.cpp
    cli/command_line.cpp
    cli/compare.cpp
    cli/figure.cpp
    cli/inspect.cpp
    cli/optimal_size.cpp
    cli/option_arguments.cpp
    cli/options.cpp
    cli/output.cpp
    cli/reading_arguments.cpp
    cli/report.cpp
    cli/simulate.cpp
    cli/thesauri.cpp
    cli/thesauri_arguments.cpp
    cli/workbench_arguments.cpp
    cli/worksheet.cpp
)
target_link_libraries(termfield_cli PUBLIC termfield_plot PRIVATE termfield_classroom CLI11::CLI11)
target_precompile_headers(termfield_cli PRIVATE <CLI/CLI.hpp> <QApplication> <QJsonObject>)

add_library(termfield_window STATIC
    window/about.cpp
    window/main_window.cpp
    window/main_window_menus.cpp
    window/manual_page.cpp
    window/manual_window.cpp
    window/navigation_rail.cpp
    window/preferences.cpp
    window/project_dialogs.cpp
    window/recent_files.cpp
    window/start_page.cpp
)
set_target_properties(termfield_window PROPERTIES AUTOMOC ON)
target_link_libraries(termfield_window
    PUBLIC termfield_explore termfield_classroom termfield_size termfield_thesauri
           termfield_figures_workspace)
target_precompile_headers(termfield_window REUSE_FROM termfield_common)

add_executable(termfield main.cpp)
set_target_properties(termfield PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(termfield PRIVATE termfield_cli termfield_window)
