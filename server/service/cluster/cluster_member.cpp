#include "service/cluster/cluster_member.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "service/accounts/connection_registry.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren {
namespace {

constexpr std::chrono::milliseconds check_in_interval{500};

}  // namespace

Cluster::Cluster(Host host, std::shared_ptr<Strand> strand, std::string address, Take take)
    : host_(std::move(host)),
      strand_(std::move(strand)),
      address_(std::move(address)),
      take_(std::move(take)) {
  host_.rollcall.tell_other_servers = [this](const v1::HostNotice& notice) {
    strand_->post([this, bytes = notice.SerializeAsString()] {
      notices_.push_back(bytes);
      check_in();
    });
  };
  strand_->post([this] { check_in(); });
}

const std::string* Cluster::address_of(ServerId server) const {
  const auto found = others_.find(server);
  return found == others_.end() ? nullptr : &found->second;
}

bool Cluster::is_in_touch() const { return host_.machine.now() < leased_until_.load(); }

void Cluster::catch_up(CaughtUp then) {
  waiting_.push_back(std::move(then));
  check_in();
}

void Cluster::leave(Task when_left) {
  is_leaving_ = true;
  catch_up([when_left = std::move(when_left)](const auto& /*trouble*/) { when_left(); });
}

// One at a time. Whoever asks meanwhile waits for the next.
void Cluster::check_in() {
  if (is_busy_ || has_left_) return;
  is_busy_ = true;
  has_left_ = is_leaving_;
  strand_->wake_at(std::nullopt, {});
  const auto report = std::make_shared<const CheckIn>(
      CheckIn{address_, is_leaving_ ? std::chrono::seconds(0) : host_.settings.lease, mark_,
              std::exchange(scenes_, {}), std::exchange(notices_, {})});
  host_.store.check_in(
      *report, [this, report, sent = host_.machine.now(),
                waiting = std::exchange(waiting_, {})](StoreResult<Circular> result) {
        strand_->post([this, report, sent, waiting, result = std::move(result)] {
          if (!has_left_) take(*report, result, sent);
          for (const CaughtUp& then : waiting) then(result.trouble);
          is_busy_ = false;
          if (!waiting_.empty()) return check_in();
          if (!has_left_)
            strand_->wake_at(host_.machine.now() + check_in_interval, [this] { check_in(); });
        });
      });
}

void Cluster::take(const CheckIn& report, const StoreResult<Circular>& result, Instant sent) {
  if (result.trouble) {
    if (!std::exchange(is_failing_, true))
      spdlog::error("cannot renew this server's leases, and will keep trying: {}", *result.trouble);
    scenes_.insert(report.scenes.begin(), report.scenes.end());  // Any that are newer stay.
    notices_.insert(notices_.begin(), report.notices.begin(), report.notices.end());
    return;
  }
  if (std::exchange(is_failing_, false))
    spdlog::info("this server is in touch with its store again");
  const Circular& circular = result.value;
  const bool has_lost_server = std::ranges::any_of(
      others_, [&](const auto& other) { return !circular.others.contains(other.first); });
  if (std::exchange(others_, circular.others) != circular.others)
    spdlog::info("the cluster has {} servers", others_.size() + 1);
  leased_until_ = sent + report.lease;
  mark_ = circular.mark;
  take_(circular, has_lost_server);
  heed(circular.notices);
}

void Cluster::heed(const std::vector<std::string>& notices) {
  for (const std::string& bytes : notices) {
    v1::HostNotice notice;
    if (notice.ParseFromString(bytes)) host_.rollcall.heed(notice);
  }
  if (!lacks_sanctions_.exchange(false) && notices.empty()) return;
  host_.store.impose({}, to_unix_seconds(host_.machine.now()),
                     [this](StoreResult<std::vector<Sanction>> found) {
                       if (found.trouble) return lacks_sanctions_.store(true);
                       host_.rollcall.set_sanctions(std::move(found.value));
                     });
}

}  // namespace warren
