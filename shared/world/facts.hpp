// What some words for people say, as data for programs. The facts tell no more than the words do,
// and a field that the words do not give is empty.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace nightshift::inline world {

struct Facts {
  std::string topic;                   // what kind of thing is said
  std::string item;                    // the kind of item that is named
  std::string room;                    // the name of the room that is named
  std::optional<std::int32_t> storey;  // 1 is upstairs, 0 the ground floor and -1 the basement
  std::vector<std::uint32_t> members;  // the `look` of each of the cast who is named, least first
  std::int32_t count = 0;              // how many there are, or are left
  std::string person;                  // a name, spelt as it is shown
  std::string number;                  // that person's staff number
  std::string department;              // that person's department
  std::string date;                    // as in 2000-03-31
  std::string detail;                  // a value that is only to be compared with another

  const std::string& item_or_topic() const { return item.empty() ? topic : item; }

  static void fields(auto& self, auto& visit) {
    visit("topic", self.topic);
    visit("item", self.item);
    visit("room", self.room);
    visit("storey", self.storey);
    visit("members", self.members);
    visit("count", self.count);
    visit("person", self.person);
    visit("number", self.number);
    visit("department", self.department);
    visit("date", self.date);
    visit("detail", self.detail);
  }
  bool operator==(const Facts&) const = default;
};

}  // namespace nightshift::inline world
