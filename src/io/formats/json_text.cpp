#include "io/formats/json_text.h"

#include <QStringBuilder>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace elbowroom {

QByteArray jsonString(QStringView text) {
    const QByteArray utf8 = text.toUtf8();
    if (std::ranges::none_of(utf8,
                             [](unsigned char byte) { return byte < 0x20 || byte == '"' || byte == '\\'; }))
        return '"' % utf8 % '"';
    QByteArray result = "\"";
    for (const char byte : utf8) {
        if (byte == '"' || byte == '\\')
            result.append('\\').append(byte);
        else if (byte == '\n')
            result.append("\\n");
        else if (static_cast<unsigned char>(byte) < 0x20)
            result.append("\\u00").append(QByteArray(1, byte).toHex());
        else
            result.append(byte);
    }
    return result.append('"');
}

QByteArray numberText(double value) {
    const double number = std::isfinite(value) ? value + 0.0 : 0; // Adding zero turns -0 into 0.
    const bool everyday = number == 0 || (std::abs(number) > 1e-6 && std::abs(number) < 1e15);
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.begin(), digits.end(), number,
                                       everyday ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr - digits.data()};
}

double widened(float value) {
    std::array<char, 32> digits{};
    double result = 0;
    std::from_chars(digits.begin(), std::to_chars(digits.begin(), digits.end(), value).ptr, result);
    return result;
}

} // namespace elbowroom
