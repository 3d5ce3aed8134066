#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/setup.h"
#include "app/commands/table.h"
#include "engine/base/json.h"
#include "engine/session/questionbatch.h"

using namespace Qt::StringLiterals;

namespace taxoscope {

Result<> listQuestions(const Options &options)
{
    return Setup::load(options).and_then([&](const Setup &setup) {
        Table table{{u"leaf"_s, u"group"_s, u"question"_s}};
        QStringList objects;
        for (const PosedQuestion &posed : questionsAbout(Subject::all(*setup.workspace.hierarchy, options.method))) {
            const QString &text = posed.question.text;
            if (options.format == Format::Json)
                objects.append(toText({{"leaf", posed.label}, {"group", posed.question.group}, {"question", text}}));
            else
                table.append(
                    {posed.label, posed.question.group, options.format == Format::Csv ? text : text.simplified()});
        }
        return console::writeResults(options.format == Format::Json ? jsonArray(objects) + u'\n'
                                                                    : formatTable(table, options.format),
                                     options.output);
    });
}

} // namespace taxoscope
