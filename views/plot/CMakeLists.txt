add_library(termfield_plot STATIC
    axis_layer.cpp
    caption_layer.cpp
    clipping.cpp
    data_layer.cpp
    drawing.cpp
    export_dialog.cpp
    figure_chart.cpp
    figure_export.cpp
    figure_style.cpp
    label_layer.cpp
    legend_layer.cpp
    plot.cpp
    plot_gestures.cpp
    plot_maximised.cpp
    report_export.cpp
    rich_text.cpp
    sheet_scene.cpp
    workspace.cpp
)
target_link_libraries(termfield_plot PUBLIC termfield_common PRIVATE Qt6::Charts)
target_precompile_headers(termfield_plot PRIVATE
    <QApplication> <QChart> <QGraphicsView> <QPainter> <QTextDocument>)
