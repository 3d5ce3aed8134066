// Highway reads this once for each instruction set, so the guard toggles.
#if defined(TAXOSCOPE_VECTORLOOP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TAXOSCOPE_VECTORLOOP_INL_H
#undef TAXOSCOPE_VECTORLOOP_INL_H
#else
#define TAXOSCOPE_VECTORLOOP_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace taxoscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Calls `step(load, store)` for each vector of a row; `load` and `store` stay within its end.
template<typename Tag, typename Step>
HWY_INLINE void forEachVector(std::size_t size, const Step &step)
{
    const Tag d;
    std::size_t index = 0;
    for (; index + hn::Lanes(d) <= size; index += hn::Lanes(d)) {
        step([&](const float *row) HWY_ATTR { return hn::LoadU(d, row + index); },
             [&]<typename Lane>(auto value, Lane *row)
                 HWY_ATTR { hn::StoreU(value, hn::Rebind<Lane, Tag>(), row + index); });
    }
    if (index < size) {
        step([&](const float *row) HWY_ATTR { return hn::LoadN(d, row + index, size - index); },
             [&]<typename Lane>(auto value, Lane *row)
                 HWY_ATTR { hn::StoreN(value, hn::Rebind<Lane, Tag>(), row + index, size - index); });
    }
}

} // namespace taxoscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
