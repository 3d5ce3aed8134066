#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/setup.h"
#include "app/commands/table.h"
#include "engine/describing/questionbatch.h"

using namespace Qt::StringLiterals;

namespace taxoscope {

Result<> listQuestions(const Options &options)
{
    return Setup::load(options).and_then([&](const Setup &setup) {
        Rows rows({u"leaf"_s, u"group"_s, u"question"_s});
        for (const PosedQuestion &posed :
             questionsAbout(Subject::all(*setup.workspace.hierarchy, setup.options.method)))
            rows.add({posed.label, posed.question.group, posed.question.text});
        return console::writeResults(rows.text(options.format), options.output);
    });
}

} // namespace taxoscope
