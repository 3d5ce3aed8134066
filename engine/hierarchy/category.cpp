#include "engine/hierarchy/category.h"

using namespace Qt::StringLiterals;

namespace taxoscope {

Category categoryOf(const Taxon &taxon)
{
    static const QHash<QString, Category> categories = [] {
        QHash<QString, Category> all;
        for (const auto &[category, names] :
             {std::pair(Category::Person, u"person,people,human,humans,homo sapiens"_s),
              {Category::Vehicle, u"vehicle,vehicles,car,truck,bicycle,motorcycle,tractor"_s},
              {Category::Blank, u"blank,empty,nothing,no animal,no animals,empty scene,empty frame,false trigger"_s}}) {
            for (const QString &name : names.split(u','))
                all.insert(name, category);
        }
        return all;
    }();
    constexpr qsizetype longest = 13; // most names are longer, and a large survey asks for each photo
    const auto find = [](const QString &name, Category otherwise) {
        return name.size() > longest ? otherwise : categories.value(name.toLower(), otherwise);
    };
    return find(taxon.name, find(taxon.scientificName, Category::Organism));
}

Category categoryOf(const Hierarchy &hierarchy, NodeId node)
{
    for (; node > rootNode; node = hierarchy.node(node).parent) {
        if (const Category category = categoryOf(hierarchy.node(node)); category != Category::Organism)
            return category;
    }
    return Category::Organism;
}

} // namespace taxoscope
