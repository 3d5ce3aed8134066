#include "engine/encoder/tokenizers/tokenizer.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {

std::vector<int> Tokenizer::encode(const QString &text) const
{
    std::vector<int> ids = split(text);
    ids.resize(std::min(ids.size(), m_capacity));
    addMarks(ids);
    return ids;
}

std::optional<QString> Tokenizer::cut(const QString &text) const
{
    const auto fits = [&](qsizetype length) { return split(text.first(length)).size() <= m_capacity; };
    if (fits(text.size()))
        return std::nullopt;
    const auto lengths = std::views::iota(qsizetype{1}, text.size() + 1);
    QString kept = text.first(*std::ranges::partition_point(lengths, fits) - 1);
    if (!kept.isEmpty() && kept.back().isHighSurrogate())
        kept.chop(1);
    return kept.trimmed();
}

QString clean(const QString &text, TextCleaning cleaning)
{
    if (cleaning == TextCleaning::Transformers)
        return text;
    QString cleaned;
    for (const QChar character : text) {
        const auto within = [&](char16_t first, char16_t last) { return character >= first && character <= last; };
        if (character == u'\u02bc' || within(u'\u2018', u'\u201b'))
            cleaned += u'\'';
        else if (within(u'\u201c', u'\u201f'))
            cleaned += u'"';
        else if (within(u'\ufb00', u'\ufb06') || within(u'\uff01', u'\uffef')) // ligatures; full and half widths
            cleaned += QString(character).normalized(QString::NormalizationForm_KC);
        else
            cleaned += character;
    }
    return cleaned.normalized(QString::NormalizationForm_C);
}

/// SigLIP's tokenizer deletes punctuation, which would turn "black-footed" into a word that the model does not know.
QString fitToTokenizer(QString text, Family family)
{
    static const QRegularExpression joiners(uR"([\p{Pd}/_])"_s);
    text.replace(u'’', u'\'');
    return (family == Family::Siglip ? text.replace(joiners, u" "_s) : text).simplified();
}

} // namespace taxoscope
