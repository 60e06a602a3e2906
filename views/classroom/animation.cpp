// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/animation.h"

#include "model/core/failure.h"
#include "model/core/number_text.h"
#include "views/plot/figure_export.h"

#include <QPainter>

#include <gif_lib.h>

#include <array>

namespace termfield {
namespace {

constexpr int gifColours = 256;

/// The image in its most frequent colours. Qt's own choice is a coarse cube, which turns the pale
/// cells of the lattice white.
QImage indexedImage(const QImage& image)
{
    QHash<QRgb, int> pixels;
    for (const QRgb colour : std::span(reinterpret_cast<const QRgb*>(image.constBits()),
                                       image.sizeInBytes() / sizeof(QRgb))) {
        ++pixels[colour];
    }
    QList<QRgb> colours = pixels.keys();
    std::ranges::sort(colours, std::greater(),
                      [&](QRgb colour) { return std::pair(pixels[colour], colour); });
    colours.resize(gifColours, colours.front());
    return image.convertToFormat(QImage::Format_Indexed8, colours);
}

class GifWriter
{
    Q_DECLARE_TR_FUNCTIONS(GifWriter)

public:
    explicit GifWriter(QSize size)
    {
        const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
            static_cast<QByteArray*>(gif->UserData)
                ->append(reinterpret_cast<const char*>(bytes), count);
            return count;
        };
        m_gif.reset(EGifOpen(&m_bytes, append, nullptr));
        check(m_gif ? GIF_OK : GIF_ERROR);
        EGifSetGifVersion(m_gif.get(), true);
        check(EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), 8, 0, nullptr));
        // Netscape's extension, with 0 as the number of loops, plays it for ever.
        check(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(m_gif.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(m_gif.get(), 3, "\1\0\0"));
        check(EGifPutExtensionTrailer(m_gif.get()));
    }

    void add(const QImage& frame, double seconds)
    {
        QImage image = indexedImage(frame);
        std::array<GifColorType, gifColours> colours{};
        std::ranges::transform(image.colorTable(), colours.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)),
                                static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const ColorMapObject map{gifColours, 8, false, colours.data()};
        const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, qRound(100 * seconds),
                                          NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&timing, block.data());
        check(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
        check(EGifPutImageDesc(m_gif.get(), 0, 0, image.width(), image.height(), false, &map));
        for (int line = 0; line < image.height(); ++line) {
            check(EGifPutLine(m_gif.get(), image.scanLine(line), image.width()));
        }
    }

    QByteArray finish()
    {
        m_gif.reset();
        return m_bytes;
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static void check(int status)
    {
        if (status != GIF_OK) {
            throw Failure(tr("The animation could not be encoded as GIF."));
        }
    }

    QByteArray m_bytes;
    std::unique_ptr<GifFileType, Close> m_gif;
};

/// Gives a history the axis that it has after that many sweeps, and draws its exact lines to the
/// end.
void holdSweepAxis(Figure& figure, double sweeps)
{
    const QRectF view = figure.homeView();
    const double end = std::max(view.right(), std::ceil(std::log10(sweeps + 1)));
    figure.x.range = {view.left(), end};
    for (Curve& curve : figure.curves) {
        if (curve.points.size() == 2 && curve.points[0].y() == curve.points[1].y() &&
            curve.points[1].x() >= 2) {
            curve.points[1].setX(end);
        }
    }
}

} // namespace

QByteArray animationGif(const ClassroomDocument& document, const QStringList& views, int frames,
                        const Progress& progress)
{
    ClassroomDocument gas;
    gas.restore(document.setup());
    gas.restoreLessonState(document.lessonState());
    const ExportOptions options{{254.0 / views.size(), 127}, 128, 12};
    const QSize size(options.pixels().width() * static_cast<int>(views.size()),
                     options.pixels().height());
    const double speed = gas.value(Control::Speed);
    const long sweeps = std::max(1L, std::lround(speed / 10));
    GifWriter gif(size);
    for (int frame = 0; frame < frames; ++frame) {
        progress.report(static_cast<double>(frame) / frames);
        gas.run(sweeps);
        QImage image(size, QImage::Format_RGB32);
        QPainter painter(&image);
        for (int slot = 0; slot < views.size(); ++slot) {
            // What stands still is taken from the document, which may have read the real data.
            const ClassroomDocument& source =
                GasFigures::plot(views[slot]).moves() ? gas : document;
            const auto figure = std::make_shared<Figure>(source.figure(views[slot], fileLocale()));
            if (views[slot] == u"energy" || views[slot] == u"entropy") {
                holdSweepAxis(*figure, static_cast<double>(frames * sweeps));
            }
            painter.drawImage(slot * options.pixels().width(), 0,
                              renderImage(homeState(figure), options));
        }
        painter.end();
        gif.add(image, sweeps / speed);
    }
    return gif.finish();
}

} // namespace termfield
