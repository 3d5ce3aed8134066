#pragma once

#include <QHash>
#include <QStringList>

namespace taxoscope {

/// Finds photos by as much of their path as another file gives, even one written on another computer.
class PathIndex
{
public:
    struct Match
    {
        QStringList paths;
        /// How many folders agree.
        qsizetype depth = 0;
        /// The path that the name has from the folder of the file that gives it.
        QString beside;
    };

    /// Relative names in `source` start from its folder, if they fit there.
    PathIndex(const QStringList &paths, const QString &source);

    /// Those with the longest ending in common. Where folders are given, the last must agree.
    [[nodiscard]] Match find(const QString &written) const;

private:
    QHash<QString, QStringList> m_byEnding;
    QString m_folder;
};

} // namespace taxoscope
