#include "app/rememberedchoices.h"

#include "engine/session/session.h"

#include <QFileInfo>
#include <QSettings>

namespace taxoscope {
namespace {

/// The next start may be in another folder.
QString absoluteIfPath(const QString &name)
{
    return QFileInfo::exists(name) ? QFileInfo(name).absoluteFilePath() : name;
}

} // namespace

void restoreAndRememberChoices(Session &session, const Options &options)
{
    const QSettings settings;
    ModelChoice model = options.model;
    if (!options.namesModel)
        model.name = settings.value("model", model.name).toString();
    HierarchySource hierarchy = options.hierarchy;
    if (!options.namesHierarchy) {
        hierarchy.nameOrPath = settings.value("hierarchy", hierarchy.nameOrPath).toString();
        if (const QString labels = settings.value("labels").toString(); !labels.isEmpty())
            hierarchy.labels = labels;
    }

    QObject::connect(&session, &Session::modelLoaded, &session,
                     [&session] { QSettings().setValue("model", absoluteIfPath(session.model().name)); });
    QObject::connect(&session, &Session::hierarchyChanged, &session, [&session] {
        QSettings changed;
        changed.setValue("hierarchy", absoluteIfPath(session.hierarchySource().nameOrPath));
        changed.setValue("labels", session.hierarchySource().labels.value_or(QString()));
    });
    session.setModel(model);
    session.setMethod(options.method);
    session.loadHierarchy(hierarchy);
}

} // namespace taxoscope
