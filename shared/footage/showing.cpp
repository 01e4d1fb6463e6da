#include "shared/footage/showing.hpp"

#include <algorithm>

#include "shared/footage/catalogue.hpp"
#include "shared/text/blanks.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::footage {
namespace {

constexpr std::size_t max_name_bytes = 32;

world::Line line_at(std::string_view kind, std::string label, std::string text, Ticks tick) {
  return {std::string(kind), std::move(label), std::move(text), tick.count()};
}

std::string with_names(std::string text, const Piece& piece,
                       const std::map<std::string, Casting>& cast) {
  if (text.find('{') == std::string::npos) return text;
  for (const Actor& actor : piece.actors) {
    const std::string& called =
        cast.contains(actor.name) ? cast.at(actor.name).called : actor.called;
    text = filled(std::move(text), {{actor.name, called}});
  }
  return text;
}

}  // namespace

void recast(Piece& piece, const std::map<std::string, Casting>& cast) {
  for (Title& title : piece.titles) title.text = with_names(title.text, piece, cast);
  for (Line& line : piece.lines) {
    line.text = with_names(line.text, piece, cast);
    line.said = with_names(line.said, piece, cast);
    line.speaker = with_names(line.speaker, piece, cast);
  }
  for (Actor& actor : piece.actors) {
    if (!cast.contains(actor.name)) continue;
    actor.look = cast.at(actor.name).look;
    actor.called = cast.at(actor.name).called;
  }
}

Panel panel_of(const Showing& showing) {
  const Piece& piece = built_in_piece(showing.piece);
  std::multimap<float, world::Line> transcript;  // by time
  for (const Title& title : piece.titles) {
    if (title.text.find("{clock}") == std::string::npos)
      transcript.insert({title.at, line_at(line_kind::title, "", title.text, to_ticks(title.at))});
  }
  for (const Line& line : piece.lines)
    transcript.insert(
        {line.at, line_at(line_kind::speech, line.speaker, line.text, to_ticks(line.at))});

  Panel panel{.kind = std::string(panel_kind::footage),
              .title = piece.label,
              .facts = {.topic = showing.piece}};
  panel.lines.push_back(line_at(line_kind::start, "", piece.label, showing.start));
  if (showing.at_once) panel.lines.push_back({std::string(line_kind::at_once)});
  for (const auto& [actor, casting] : showing.cast)
    panel.lines.push_back(
        {std::string(line_kind::actor), "", casting.called, casting.look, {.topic = actor}});
  for (const auto& [time, line] : transcript)
    panel.lines.push_back({line.kind, with_names(line.label, piece, showing.cast),
                           with_names(line.text, piece, showing.cast), line.value});
  return panel;
}

std::optional<Showing> showing_in(const View& view) {
  const Panel* panel = find_kind(view.panels, panel_kind::footage);
  if (panel == nullptr || std::ranges::count(piece_names(), panel->facts.topic) == 0)
    return std::nullopt;
  Showing showing{panel->facts.topic};
  for (const world::Line& line : panel->lines) {
    if (line.kind == line_kind::start) showing.start = Ticks(line.value);
    if (line.kind == line_kind::at_once) showing.at_once = true;
    if (line.kind == line_kind::actor)
      showing.cast[line.facts.topic] = {static_cast<std::uint32_t>(line.value),
                                        plain_text(line.text, max_name_bytes)};
  }
  return showing;
}

}  // namespace nightshift::footage
