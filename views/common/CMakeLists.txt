add_library(termfield_common STATIC
    card_delegate.cpp
    check_menu_button.cpp
    control_panel.cpp
    dock_area.cpp
    field_delegate.cpp
    file_dialogs.cpp
    flat_style.cpp
    icons.cpp
    layouts.cpp
    message_bar.cpp
    panes.cpp
    parameter_slider.cpp
    report_view.cpp
    table_page.cpp
    table_panel.cpp
    theme.cpp
    warning_bar.cpp
    widgets.cpp
)
target_link_libraries(termfield_common PUBLIC termfield_session Qt6::Svg Qt6::Widgets)
target_precompile_headers(termfield_common PRIVATE
    <QApplication> <QBoxLayout> <QDialog> <QLabel> <QPainter> <QTableView> <memory_resource>
    <stop_token>)
