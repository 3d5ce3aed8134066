#include "engine/encoder/tokenizers/cliptokenizer.h"

#include "engine/base/files.h"
#include "engine/base/json.h"

#include <QHash>
#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr int byteCount = 256;
constexpr int firstMergeId = 2 * byteCount;

/// Bytes that print come first and stand for themselves; the others are written as the characters from 256 on.
struct ByteAlphabet
{
    ByteAlphabet()
    {
        char16_t substitute = byteCount;
        for (const bool printing : {true, false}) {
            for (char16_t byte = 0; byte < byteCount; ++byte) {
                if (printing != ((byte > 32 && byte < 127) || (byte > 160 && byte != 173)))
                    continue;
                ids.at(byte) = static_cast<int>(symbols.size());
                symbols += QChar(printing ? byte : substitute++);
            }
        }
    }

    std::array<int, byteCount> ids{};
    QString symbols;
};

class ClipTokenizer final : public Tokenizer
{
public:
    /// Each merge is two symbols with a space between.
    ClipTokenizer(const QStringList &merges, int contextLength, TextCleaning cleaning)
        : Tokenizer(contextLength - 2)
        , m_cleaning(cleaning)
    {
        QHash<QString, int> ids;
        for (int id = 0; id < byteCount; ++id) {
            ids.insert(m_alphabet.symbols.at(id), id);
            ids.insert(m_alphabet.symbols.at(id) + u"</w>"_s, byteCount + id);
        }
        for (const QString &merge : merges) {
            const qsizetype space = merge.indexOf(u' ');
            const QString left = merge.left(space);
            const QString right = merge.mid(space + 1);
            m_merges.insert({ids.value(left, -1), ids.value(right, -1)}, m_startMark);
            ids.insert(left + right, m_startMark++);
        }
    }

protected:
    [[nodiscard]] std::vector<int> split(const QString &text) const override
    {
        // A run of 1,000 characters overflows any context; the bound keeps merging quick.
        static const QRegularExpression word(
            uR"('s|'t|'re|'ve|'m|'ll|'d|\p{L}{1,1000}|\p{N}|[^\s\p{L}\p{N}]{1,1000})"_s,
            QRegularExpression::UseUnicodePropertiesOption);
        std::vector<int> ids;
        const QString canonical = clean(text, m_cleaning).normalized(QString::NormalizationForm_C).toLower();
        for (auto words = word.globalMatch(canonical); words.hasNext() && ids.size() <= capacity();)
            ids.append_range(encodeWord(words.next().captured().toUtf8()));
        return ids;
    }

    void addMarks(std::vector<int> &ids) const override
    {
        ids.insert(ids.begin(), m_startMark);
        ids.push_back(m_startMark + 1);
    }

private:
    [[nodiscard]] std::vector<int> encodeWord(const QByteArray &word) const
    {
        std::vector<int> ids;
        for (const char byte : word)
            ids.push_back(m_alphabet.ids.at(static_cast<unsigned char>(byte)));
        ids.back() += byteCount;

        // An earlier merge has a lower id, and goes first.
        while (true) {
            int merged = m_startMark;
            auto place = ids.end();
            for (auto left = ids.begin(); left + 1 != ids.end(); ++left) {
                if (const int id = m_merges.value({*left, *(left + 1)}, m_startMark); id < merged) {
                    merged = id;
                    place = left;
                }
            }
            if (place == ids.end())
                return ids;
            *place = merged;
            ids.erase(place + 1);
        }
    }

    ByteAlphabet m_alphabet;
    QHash<std::pair<int, int>, int> m_merges;
    int m_startMark = firstMergeId;
    TextCleaning m_cleaning;
};

Result<QStringList> readMerges(const QString &path)
{
    if (path.endsWith(u".txt")) {
        return readTextFile(path).transform([](QString text) {
            QStringList merges = text.remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
            merges.removeIf([](const QString &line) { return line.startsWith(u"#version"); });
            return merges;
        });
    }
    return readJsonFile(path).and_then([&](const Json &json) -> Result<QStringList> {
        try {
            QStringList merges;
            for (const Json &merge : json.at("model").at("merges"))
                merges.append(merge.is_string() ? merge.get<QString>() : merge.get<QStringList>().join(u' '));
            return merges;
        } catch (const Json::exception &error) {
            return failure(Tr::tr("%1 is not a CLIP tokenizer (%2); choose another model.").arg(path, describe(error)));
        }
    });
}

} // namespace

Result<TokenizerPtr> loadClipTokenizer(const QString &path, int contextLength, int vocabularySize,
                                       TextCleaning cleaning)
{
    return readMerges(path).and_then([&](const QStringList &merges) -> Result<TokenizerPtr> {
        if (firstMergeId + merges.size() + 2 != vocabularySize) {
            return failure(
                Tr::tr("%1 does not fit this model's vocabulary of %2 tokens; use the model's own tokenizer.")
                    .arg(path, QString::number(vocabularySize)));
        }
        return std::make_unique<ClipTokenizer>(merges, contextLength, cleaning);
    });
}

} // namespace taxoscope
