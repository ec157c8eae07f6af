#include "matches/log/preview.hpp"

#include "games/round.hpp"
#include "protocol/json.hpp"

namespace tickhall::matches {
namespace {

class Preview final : public games::Simulation {
 public:
  explicit Preview(std::string state) : state_(std::move(state)) {}

  bool apply(Tick /*tick*/, SeatIndex /*seat*/, games::Action& /*action*/) override { throw games::not_started(); }
  bool apply_event(Tick /*tick*/, SeatIndex /*seat*/, games::Event /*event*/) override { return false; }
  [[nodiscard]] std::string state() const override { return state_; }
  [[nodiscard]] bool over() const override { return false; }
  [[nodiscard]] games::Outcome outcome() const override { return {}; }

 private:
  std::string state_;
};

}  // namespace

std::unique_ptr<games::Simulation> preview_of(const games::Simulation& simulation) {
  Json state = Json::parse(simulation.state());
  state["phase"] = "waiting";
  state.erase("starts_at");
  state.erase("ends_at");
  return std::make_unique<Preview>(dump(state));
}

}  // namespace tickhall::matches
