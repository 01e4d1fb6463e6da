#include "server/modes/night_watch/rules/text_format.hpp"

#include <charconv>

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::night_watch {

std::string joined(std::initializer_list<std::string_view> parts) {
  std::size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  std::string text;
  text.reserve(size);
  for (const std::string_view part : parts) text += part;
  return text;
}

std::string capitalised(std::string_view words) {
  std::string text(words);
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string clock_text(std::uint32_t second) {
  const auto digit = [](std::uint32_t value) { return static_cast<char>('0' + value % 10); };
  const std::uint32_t hour = second / 3600;
  const std::uint32_t minute = second / 60 % 60;
  return {digit(hour / 10), digit(hour), ':', digit(minute / 10), digit(minute)};
}

std::string signed_text(int number) {
  return joined({number > 0 ? "+" : "", std::to_string(number)});
}

std::uint32_t number_in(std::string_view option) {
  std::uint32_t number = 0;
  std::from_chars(option.data(), option.data() + option.size(), number);
  return number;
}

Facts about(std::string_view topic, Facts facts) {
  facts.topic = topic;
  return facts;
}

Panel& add_panel(View& view, std::string_view kind, std::string title, Facts facts) {
  return view.panels.emplace_back(
      Panel{.kind = std::string(kind), .title = std::move(title), .facts = std::move(facts)});
}

void add_line(Panel& panel, std::string_view kind, std::string label, std::string text,
              std::int64_t value, Facts facts) {
  panel.lines.push_back(
      {std::string(kind), std::move(label), std::move(text), value, std::move(facts)});
}

void add_paragraphs(Panel& panel, std::string_view text) {
  while (!text.empty()) {
    const std::size_t end = text.find("\n\n");
    add_line(panel, line_kind::text, {}, std::string(text.substr(0, end)));
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 2);
  }
}

void offer(View& view, std::string_view kind, std::string label, std::string option, Facts facts) {
  view.interactions.push_back(
      {std::string(kind), EntityId::none, std::move(option), std::move(label), std::move(facts)});
}

}  // namespace nightshift::night_watch
