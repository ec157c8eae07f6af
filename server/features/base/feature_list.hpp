#pragma once

#include <memory>
#include <vector>

#include "features/base/feature.hpp"

namespace tickhall {

/// All the features of a server. It passes each call on to every one, in the order that they were added.
class FeatureList final : public Feature {
 public:
  template <typename Kind, typename... Needs>
  Kind& add(Needs&&... needs) {
    return static_cast<Kind&>(*all_.emplace_back(std::make_unique<Kind>(std::forward<Needs>(needs)...)));
  }

  std::vector<http::Route> routes() override { return gather(&Feature::routes); }
  std::vector<sockets::TopicKind> topics() override { return gather(&Feature::topics); }
  std::vector<Chore> chores() override { return gather(&Feature::chores); }
  std::vector<Sweep> sweeps() override { return gather(&Feature::sweeps); }
  std::vector<std::string> kept_logs() override { return gather(&Feature::kept_logs); }

  void on_start(storage::Connection& sql, const matches::Header& header, Moment started_at) override;
  void on_showing(storage::Connection& sql, const MatchId& match, const matches::Showing& showing, Moment now) override;
  void on_result(storage::Connection& sql, const archive::NewResult& stored) override;
  void after_result(const Result& result) override;
  bool on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) override;
  void check_deletion(storage::Connection& sql, const PlayerId& account) override;
  bool on_deletion(storage::Connection& sql, const PlayerId& player) override;
  std::string on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                        nlohmann::json& part) override;

 private:
  template <typename Item>
  std::vector<Item> gather(std::vector<Item> (Feature::*list)()) {
    std::vector<Item> items;
    for (const auto& feature : all_) {
      for (Item& item : (*feature.*list)()) items.push_back(std::move(item));
    }
    return items;
  }

  std::vector<std::unique_ptr<Feature>> all_;
};

}  // namespace tickhall
