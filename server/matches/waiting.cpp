#include "matches/waiting.hpp"

#include "games/round.hpp"
#include "protocol/json.hpp"

namespace tickhall::matches {
namespace {

class Waiting final : public games::Simulation {
 public:
  explicit Waiting(std::string state) : state_(std::move(state)) {}

  bool apply(Tick /*tick*/, SeatIndex /*seat*/, games::Action& /*action*/) override { throw games::not_started(); }
  bool notice(Tick /*tick*/, SeatIndex /*seat*/, games::Event /*event*/) override { return false; }
  [[nodiscard]] std::string state() const override { return state_; }
  [[nodiscard]] bool over() const override { return false; }
  [[nodiscard]] games::Outcome outcome() const override { return {}; }

 private:
  std::string state_;
};

}  // namespace

std::unique_ptr<games::Simulation> wait_before(const games::Simulation& preview) {
  Json state = Json::parse(preview.state());
  state["phase"] = "waiting";
  state.erase("starts_at");
  state.erase("ends_at");
  return std::make_unique<Waiting>(dump(state));
}

}  // namespace tickhall::matches
