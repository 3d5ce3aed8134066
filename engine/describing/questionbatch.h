#pragma once

#include "engine/net/llm/provider.h"
#include "engine/prompts/method.h"

namespace taxoscope {

struct PosedQuestion
{
    [[nodiscard]] static PosedQuestion about(const Subject &subject, const Question &question);

    NodeId leaf = noNode;
    QString label; // the key of the leaf's descriptions in a file
    QString name;  // what the question calls the class
    Question question;
};

/// The questions of one request.
using Bundle = QList<PosedQuestion>;

/// One request to an LLM, as far as it has come.
struct Exchange
{
    /// One that broke off has ended too.
    enum class State : std::uint8_t { UnderWay, Ended, Unanswered };

    int id = 0;
    Bundle bundle;
    QString answer = {};
    State state = State::UnderWay;
};

struct BatchSettings
{
    int concurrency = 40;
    /// Puts many comparisons into one request.
    bool economical = false;
    bool stopsInNumbers = false;
};

/// What the classes' method asks first; for all but HieC and HieT, that is all.
[[nodiscard]] QList<PosedQuestion> questionsAbout(const QList<Subject> &classes);

[[nodiscard]] QList<PosedQuestion> unanswered(const QList<PosedQuestion> &questions, const DescriptionsByName &known);

[[nodiscard]] LlmRequest requestFor(const Bundle &bundle, bool stopsInNumbers);

/// By the question's place in the bundle.
[[nodiscard]] QMap<qsizetype, QString> splitAnswer(const LlmAnswer &answer, const Bundle &bundle);

/// Questions packed into requests.
struct QuestionBatch
{
    [[nodiscard]] static QuestionBatch of(const QList<PosedQuestion> &questions, bool economical);

    /// A sentence with the numbers of questions, requests and tokens.
    [[nodiscard]] QString estimate() const;

    QList<Bundle> bundles;
    qsizetype questionCount = 0;
};

} // namespace taxoscope
