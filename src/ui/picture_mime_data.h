#pragma once

#include "render/picture.h"

#include <QMimeData>

namespace elbowroom {

/// Clipboard data that also offers a picture of part of a page, drawn only once a program asks for it.
class PictureMimeData : public QMimeData {
public:
    PictureMimeData(Page page, const routing::Settings& settings, PictureContent::Part part, Page whole = {});

    /// What was copied, with all that it hides, if the data comes from this process. Other programs get only
    /// what is shown, but a cut and paste within the editor must lose nothing.
    static const Page* wholeIn(const QMimeData& data);

    [[nodiscard]] QStringList formats() const override;

protected:
    [[nodiscard]] QVariant retrieveData(const QString& type, QMetaType preferred) const override;

private:
    void draw() const;

    Page page_;
    Page whole_;
    routing::Settings settings_;
    PictureContent content_;
    mutable std::optional<QVariantHash> pictures_; ///< By their types.
};

} // namespace elbowroom
