#include "engine/encoder/tokenizers/sigliptokenizer.h"

#include "engine/base/files.h"

#include <sentencepiece_processor.h>

namespace taxoscope {
namespace {

class SiglipTokenizer final : public Tokenizer
{
public:
    SiglipTokenizer(int contextLength, TextCleaning cleaning)
        : Tokenizer(contextLength - 1)
        , m_cleaning(cleaning)
    {
    }

    bool load(const QByteArray &model) { return m_pieces.LoadFromSerializedProto(model.toStdString()).ok(); }

protected:
    [[nodiscard]] std::vector<int> split(const QString &text) const override
    {
        static constexpr QStringView punctuation = uR"(!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)";
        QString canonical = clean(text, m_cleaning).toLower();
        if (m_cleaning == TextCleaning::OpenClip)
            canonical.replace(u'_', u' ');
        canonical.removeIf([](QChar character) { return punctuation.contains(character); });
        return m_pieces.EncodeAsIds(canonical.simplified().toStdString());
    }

    // The end mark is also the padding, to which the tower attends.
    void addMarks(std::vector<int> &ids) const override { ids.resize(capacity() + 1, m_pieces.eos_id()); }

private:
    sentencepiece::SentencePieceProcessor m_pieces;
    TextCleaning m_cleaning;
};

} // namespace

Result<TokenizerPtr> loadSiglipTokenizer(const QString &path, int contextLength, TextCleaning cleaning)
{
    return readFile(path).and_then([&](const QByteArray &model) -> Result<TokenizerPtr> {
        auto tokenizer = std::make_unique<SiglipTokenizer>(contextLength, cleaning);
        if (!tokenizer->load(model))
            return failure(Tr::tr("%1 is not a SentencePiece model; delete it and get it again.").arg(path));
        return tokenizer;
    });
}

} // namespace taxoscope
