#include "ops/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include "core/text.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::ops {
namespace {

using Counters = prometheus::Family<prometheus::Counter>;
using prometheus::Histogram;
using prometheus::Registry;

Histogram& add_timer(Registry& registry, const char* name, const char* help) {
  return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add(
      {}, Histogram::BucketBoundaries{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1,
                                      5});
}

// Creates a counter for every reason in advance, or Prometheus's rate() would miss the first time
// that each reason occurs.
Counters& add_counters(Registry& registry, const char* name, const char* help,
                       const google::protobuf::EnumDescriptor& reasons) {
  Counters& counters = prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  for (int i = 0; i < reasons.value_count(); ++i)
    counters.Add({{"reason", fold_name(reasons.value(i)->name())}});
  return counters;
}

}  // namespace

struct Metrics::Instruments {
  Registry registry;
  Histogram& moves = add_timer(registry, "warren_move_seconds",
                               "From reading a command until what it did is stored.");
  Histogram& commits =
      add_timer(registry, "warren_commit_seconds", "One transaction of the store.");
  Counters& refusals =
      add_counters(registry, "warren_refusals_total", "Requests that were refused.",
                   *v1::Refusal::Reason_descriptor());
  Counters& goodbyes = add_counters(registry, "warren_goodbyes_total",
                                    "Connections that were told why they were closed.",
                                    *v1::Goodbye::Reason_descriptor());
};

Metrics::Metrics() : instruments_(std::make_unique<Instruments>()) {}
Metrics::~Metrics() = default;

void Metrics::time_move(Seconds time) { instruments_->moves.Observe(time.count()); }
void Metrics::time_commit(Seconds time) { instruments_->commits.Observe(time.count()); }

void Metrics::count_refusal(const std::string& reason) {
  instruments_->refusals.Add({{"reason", fold_name(reason)}}).Increment();
}

void Metrics::count_goodbye(const std::string& reason) {
  instruments_->goodbyes.Add({{"reason", fold_name(reason)}}).Increment();
}

std::string Metrics::report(const Gauges& gauges) const {
  Registry registry;
  const auto add = [&](const char* name, const char* help, auto value) {
    prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({}).Set(
        static_cast<double>(value));
  };
  add("warren_players", "Connections that are playing.", gauges.players);
  add("warren_watchers", "Connections that are watching.", gauges.watchers);
  add("warren_lobby_visitors", "Connections that are doing neither.", gauges.in_lobby);
  add("warren_worlds", "Worlds in the store, which a cluster shares.", gauges.worlds);
  add("warren_worlds_in_memory", "Worlds in this server's memory.", gauges.worlds_in_memory);
  add("warren_worlds_paused", "Worlds that stand still, since they cannot be saved.",
      gauges.worlds_paused);
  add("warren_worlds_held", "Worlds that cannot be opened until the host acts.",
      gauges.worlds_held);
  add("warren_ready", "Whether /readyz says yes.", gauges.is_ready);
  add("warren_overloaded", "Whether new heroes are being turned away for the load.",
      gauges.is_overloaded);
  const prometheus::TextSerializer text;
  return text.Serialize(registry.Collect()) + text.Serialize(instruments_->registry.Collect());
}

}  // namespace warren::ops
