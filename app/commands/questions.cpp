#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/table.h"
#include "engine/base/json.h"
#include "engine/prompts/method.h"

using namespace Qt::StringLiterals;

namespace taxoscope {

Result<> listQuestions(const Options &options)
{
    const Method &method = methodNamed(options.method.name);
    return options.hierarchy.load().and_then([&](const HierarchyPtr &hierarchy) {
        Table table{{u"leaf"_s, u"group"_s, u"question"_s}};
        QStringList objects;
        for (const NodeId leaf : hierarchy->leaves()) {
            const QString &name = hierarchy->node(leaf).name;
            for (const Question &question : method.questions({hierarchy.get(), &options.method, leaf})) {
                const QString &text = question.text;
                if (options.format == Format::Json)
                    objects.append(toText({{"leaf", name}, {"group", question.group}, {"question", text}}));
                else
                    table.append({name, question.group, options.format == Format::Csv ? text : text.simplified()});
            }
        }
        return console::writeResults(options.format == Format::Json ? jsonArray(objects) + u'\n'
                                                                    : formatTable(table, options.format),
                                     options.output);
    });
}

} // namespace taxoscope
