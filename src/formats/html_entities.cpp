#include "formats/html_text.h"

#include <QHash>
#include <QStringList>

namespace elbowroom {
namespace {

/// The entities of HTML 4, and a few later ones in common use.
QHash<QString, char32_t> entityTable() {
    // Runs of consecutive code points; a dash skips one.
    const std::initializer_list<std::pair<char32_t, const char*>> runs{
        {0x21, "excl quot num dollar percnt amp apos lpar rpar ast plus comma - period sol"},
        {0x3a, "colon semi lt equals gt quest commat"},
        {0x5b, "lsqb bsol rsqb Hat lowbar grave"},
        {0x5b, "lbrack - rbrack"},
        {0x7b, "lbrace vert rbrace"},
        {0xa0,
         "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
         "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
         "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml "
         "ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN "
         "szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave "
         "iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute "
         "ucirc uuml yacute thorn yuml"},
        {0x152, "OElig oelig"},
        {0x160, "Scaron scaron"},
        {0x391, "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho - "
                "Sigma Tau Upsilon Phi Chi Psi Omega"},
        {0x3b1, "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
                "sigmaf sigma tau upsilon phi chi psi omega"},
        {0x2002, "ensp emsp - - - - - thinsp - - zwnj zwj lrm rlm hyphen - - ndash mdash - - - lsquo rsquo "
                 "sbquo - ldquo rdquo bdquo - dagger Dagger bull - - - hellip"},
        {0x2030, "permil - prime Prime - - - - - lsaquo rsaquo"},
        {0x20ac, "euro"},
        {0x2122, "trade"},
        {0x2190, "larr uarr rarr darr harr"},
        {0x21b5, "crarr"},
        {0x21d0, "lArr uArr rArr dArr hArr"},
        {0x2200,
         "forall - part exist - empty - nabla isin notin - ni - - - prod - sum minus - - - - lowast - "
         "- radic - - prop infin - ang - - - - - - and or cap cup int"},
        {0x2248, "asymp"},
        {0x2260, "ne equiv - - le ge"},
        {0x2282, "sub sup nsub - sube supe"},
        {0x2295, "oplus - otimes"},
        {0x22c5, "sdot"},
        {0x25ca, "loz"},
        {0x2605, "starf star"},
        {0x2660, "spades - - clubs - hearts diams"},
        {0x2713, "check - - - cross"},
        {0x27e8, "lang rang"}};
    QHash<QString, char32_t> table;
    for (auto [code, names] : runs) {
        for (const QString& name : QString(names).split(u' '))
            table.insert(name, code++);
    }
    table.remove("-");
    return table;
}

/// Zero if `name`, which is what lies between & and ;, is no entity.
char32_t characterOf(QStringView name) {
    static const QHash<QString, char32_t> table = entityTable();
    if (!name.startsWith(u'#'))
        return table.value(name.toString());
    const bool hex = name.startsWith(u"#x", Qt::CaseInsensitive);
    const char32_t code = name.sliced(hex ? 2 : 1).toUInt(nullptr, hex ? 16 : 10);
    const bool valid = code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code);
    return valid ? code : U'\ufffd';
}

} // namespace

QString withEntitiesDecoded(QStringView text) {
    constexpr qsizetype longestEntity = 12;
    QString result;
    for (qsizetype at = 0; (at = text.indexOf(u'&')) >= 0;) {
        result += text.first(at);
        text = text.sliced(at + 1);
        qsizetype length = 0;
        while (length < std::min(text.size(), longestEntity) &&
               (text[length].isLetterOrNumber() || text[length] == u'#'))
            ++length;
        const bool closed = text.sliced(length).startsWith(u';');
        const char32_t character = characterOf(text.first(length));
        // Browsers forgive a missing semicolon only after the oldest entities.
        if (character != 0 && (closed || text.first(length) == u"nbsp" || text.first(length) == u"amp")) {
            result += QString::fromUcs4(&character, 1);
            text = text.sliced(length + (closed ? 1 : 0));
        } else {
            result += u'&';
        }
    }
    return result += text;
}

} // namespace elbowroom
