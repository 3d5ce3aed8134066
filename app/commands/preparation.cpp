#include "app/commands/preparation.h"

#include "app/commands/console.h"
#include "app/commands/labelledrun.h"

namespace taxoscope {

Result<MethodChoice> prepared(const MethodChoice &method, const Setup &setup)
{
    const Result<MethodChoice> described = setup.described(method);
    if (!described || setup.options.validation.isEmpty() || !Tuner::canTune(method))
        return described;
    const auto validation = LabelledRun::open(setup, setup.options.validation);
    return validation.and_then([](const std::unique_ptr<LabelledRun> &run) { return run->tuner(); })
        .and_then([&](const Tuner &tuner) { return tuner.tune(*described); })
        .transform([](const Tuner::Tuning &tuning) {
            console::tell(tuning.report);
            return tuning.choice;
        });
}

Result<std::unique_ptr<BatchRun>> runOver(const Setup &setup)
{
    return Subjects::find(setup).and_then([&](const Subjects &subjects) {
        auto run = std::make_unique<BatchRun>(setup, subjects);
        return prepared(setup.options.method, setup)
            .and_then([&](const MethodChoice &method) { return run->run(method); })
            .transform([&] { return std::move(run); });
    });
}

} // namespace taxoscope
