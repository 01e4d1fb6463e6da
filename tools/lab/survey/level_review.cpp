#include "tools/lab/survey/level_review.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "server/modes/rule_files.hpp"
#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab::survey {
namespace {

constexpr std::size_t max_safe_spots_named = 20;

std::string coordinates_of(glm::vec3 point) {
  // Adding 0 turns -0 into 0.
  const glm::vec3 rounded = glm::round(point * 10.0F) / 10.0F + 0.0F;
  return fmt::format("[{:g}, {:g}, {:g}]", rounded.x, rounded.y, rounded.z);
}

std::vector<Fault> faults_in(const Survey& survey, const std::string& file,
                             std::span<const std::size_t> marker_lines) {
  std::vector<Fault> faults;
  const std::vector<Marker>& markers = survey.rules().level.markers;
  for (std::size_t index = 0; index < markers.size(); ++index) {
    const Marker& marker = markers[index];
    const std::string_view who = lab_mode(survey.rules().mode.name).markers.cut_off(survey, marker);
    if (who.empty()) continue;
    const bool is_error = who == the_player;
    faults.push_back(
        {is_error,
         fmt::format("{}:{}: {}{} cannot reach the '{}' marker at {}", file, marker_lines[index],
                     is_error ? "" : "warning: ", who, marker.kind, coordinates_of(marker.at)),
         marker.at});
  }
  const std::span<const SafeSpot> spots = survey.safe_spots();
  const std::size_t named = std::min(spots.size(), max_safe_spots_named);
  for (const SafeSpot& spot : spots.first(named)) {
    faults.push_back({.message = fmt::format("{}: warning: Grinny cannot catch a player in the "
                                             "safe spot of {:.1f} m² at {}",
                                             file, spot.area(), coordinates_of(spot.middle)),
                      .at = spot.middle});
  }
  if (named < spots.size()) {
    faults.push_back({.message = fmt::format("{}: warning: there are {} safe spots in all", file,
                                             spots.size())});
  }
  return faults;
}

}  // namespace

LevelReview review_level(std::span<const std::shared_ptr<const session::Setup>> setups) {
  const TextFile& file = setups.front()->files.level;
  std::vector<std::string> warnings;
  modes::parse_level(file, nullptr, &warnings);

  LevelReview review;
  std::map<std::string, std::vector<std::string_view>> modes_with;
  for (const std::shared_ptr<const session::Setup>& setup : setups) {
    const std::string_view mode = setup->files.mode;
    std::vector<std::size_t> marker_lines;
    modes::parse_level(file, &marker_lines, nullptr, mode);
    const Survey& survey =
        review.surveys.emplace_back(setup->rules, setup->brain.mesh, lab_mode(mode).markers);
    for (Fault& fault : faults_in(survey, file.name, marker_lines)) {
      std::vector<std::string_view>& names = modes_with[fault.message];
      if (names.empty()) review.faults.push_back(std::move(fault));
      if (names.empty() || names.back() != mode) names.push_back(mode);
    }
  }
  for (Fault& fault : review.faults) {
    if (const auto& names = modes_with.at(fault.message); names.size() < setups.size())
      fault.message += fmt::format(" (in {})", fmt::join(names, ", "));
  }
  std::ranges::stable_partition(review.faults, [](const Fault& one) { return one.at.has_value(); });
  for (std::string& warning : warnings) review.faults.push_back({.message = std::move(warning)});
  return review;
}

}  // namespace nightshift::lab::survey
