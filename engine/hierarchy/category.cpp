#include "engine/hierarchy/category.h"

using namespace Qt::StringLiterals;

namespace taxoscope {

Category categoryOf(const Taxon &taxon)
{
    static const std::array<std::pair<Category, QStringList>, 3> categories{
        {{Category::Person, u"person,people,human,humans,homo sapiens"_s.split(u',')},
         {Category::Vehicle, u"vehicle,vehicles,car,truck,bicycle,motorcycle,tractor"_s.split(u',')},
         {Category::Blank,
          u"blank,empty,nothing,no animal,no animals,empty scene,empty frame,false trigger"_s.split(u',')}}};
    for (const QString *name : {&taxon.name, &taxon.scientificName}) {
        for (const auto &[category, names] : categories) {
            if (names.contains(*name, Qt::CaseInsensitive))
                return category;
        }
    }
    return Category::Organism;
}

Category categoryOf(const Hierarchy &hierarchy, NodeId node)
{
    for (; node > rootNode; node = hierarchy.node(node).parent) {
        if (const Category category = categoryOf(hierarchy.node(node)); category != Category::Organism)
            return category;
    }
    return Category::Organism;
}

bool isPlant(const Hierarchy &hierarchy, NodeId node)
{
    static const QStringList plants{u"plantae"_s, u"plant"_s, u"plants"_s, u"flower"_s};
    return plants.contains(hierarchy.prompting().domain) || std::ranges::any_of(hierarchy.path(node), [&](NodeId id) {
               const QString &name = hierarchy.node(id).scientificName;
               return plants.contains(name, Qt::CaseInsensitive)
                   || (name.endsWith(u"aceae") && hierarchy.node(id).depth <= 2);
           });
}

} // namespace taxoscope
