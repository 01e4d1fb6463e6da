#include "shared/footage/showing.hpp"

#include <algorithm>

#include "shared/footage/catalogue.hpp"
#include "shared/text/blanks.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::footage {
namespace {

constexpr const char* start_kind = "start";  // value: the tick
constexpr const char* actor_kind =
    "actor";  // label: its name; text: what it is called; value: its look
constexpr const char* at_once_kind = "at_once";
constexpr std::size_t max_name_bytes = 32;
// The transcript. The value of each is the tick of the piece on which it comes.
constexpr const char* title_kind = "title";
constexpr const char* speech_kind = "speech";  // label: the speaker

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
      transcript.insert({title.at, {title_kind, "", title.text, to_ticks(title.at).count()}});
  }
  for (const Line& line : piece.lines)
    transcript.insert({line.at, {speech_kind, line.speaker, line.text, to_ticks(line.at).count()}});

  Panel panel{.kind = std::string(panel_kind::footage), .title = showing.piece};
  panel.lines.push_back({start_kind, "", piece.label, showing.start.count()});
  if (showing.at_once) panel.lines.push_back({at_once_kind});
  for (const auto& [actor, casting] : showing.cast)
    panel.lines.push_back({actor_kind, actor, casting.called, casting.look});
  for (const auto& [time, line] : transcript)
    panel.lines.push_back({line.kind, with_names(line.label, piece, showing.cast),
                           with_names(line.text, piece, showing.cast), line.value});
  return panel;
}

std::optional<Showing> showing_in(const View& view) {
  const Panel* panel = find_kind(view.panels, panel_kind::footage);
  if (panel == nullptr || std::ranges::count(piece_names(), panel->title) == 0) return std::nullopt;
  Showing showing{panel->title};
  for (const world::Line& line : panel->lines) {
    if (line.kind == start_kind) showing.start = Ticks(line.value);
    if (line.kind == at_once_kind) showing.at_once = true;
    if (line.kind == actor_kind)
      showing.cast[line.label] = {static_cast<std::uint32_t>(line.value),
                                  plain_text(line.text, max_name_bytes)};
  }
  return showing;
}

}  // namespace nightshift::footage
