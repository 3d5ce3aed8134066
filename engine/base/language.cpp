#include "engine/base/language.h"

#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr QLatin1StringView folder(":/translations");
constexpr QLatin1StringView prefix("taxoscope_");

thread_local int untranslatedDepth = 0;

class Catalogue final : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *comment, int count) const override
    {
        return untranslatedDepth > 0 ? QString() : QTranslator::translate(context, source, comment, count);
    }
};

} // namespace

QStringList interfaceLanguages()
{
    QStringList codes{u"en"_s};
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        codes.append(file.baseName().sliced(prefix.size()));
    return codes;
}

QString languageFor(const QLocale &locale)
{
    const QStringList codes = interfaceLanguages();
    for (const QString &name : locale.uiLanguages()) {
        for (const QString &code : codes) {
            if (QLocale(code).language() == QLocale(name).language())
                return code;
        }
    }
    return codes.first();
}

void setInterfaceLanguage(const QString &code)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(folder));
    for (const auto &[name, place] : {std::pair<QString, QString>(prefix + code, folder),
                                      {u"qtbase_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto *catalogue = new Catalogue(application);
        catalogue->setObjectName(folder);
        if (catalogue->load(name, place))
            QCoreApplication::installTranslator(catalogue);
    }
}

Untranslated::Untranslated()
{
    ++untranslatedDepth;
}

Untranslated::~Untranslated()
{
    --untranslatedDepth;
}

QLocale Untranslated::locale()
{
    return untranslatedDepth > 0 ? QLocale::c() : QLocale();
}

} // namespace taxoscope
