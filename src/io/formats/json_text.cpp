#include "io/formats/json_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace elbowroom {

QByteArray jsonString(QStringView text) {
    const QByteArray utf8 = text.toUtf8();
    const auto needsEscape = [](unsigned char byte) { return byte < 0x20 || byte == '"' || byte == '\\'; };
    QByteArray result;
    result.reserve(utf8.size() + 2);
    result.append('"');
    for (const char* plain = utf8.begin();;) {
        const char* next = std::find_if(plain, utf8.end(), needsEscape);
        result.append(plain, next - plain);
        if (next == utf8.end())
            return result.append('"');
        if (*next == '"' || *next == '\\')
            result.append('\\').append(*next);
        else
            result.append(*next == '\n' ? "\\n" : "\\u00" + QByteArray(1, *next).toHex());
        plain = next + 1;
    }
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
