#include "server/modes/night_watch/saves/save.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "server/modes/night_watch/saves/save_check.hpp"
#include "server/modes/night_watch/saves/upgrade.hpp"

namespace nightshift::night_watch {
namespace {

using Json = nlohmann::json;

// Far above anything in a real save, and low enough that the rules' sums cannot overflow.
constexpr int max_amount = 1'000'000;
constexpr std::size_t max_list = 4096;

constexpr std::size_t through(auto last) { return static_cast<std::size_t>(last) + 1; }

constexpr std::size_t count_of(Stage /*kind*/) { return stage_names.size(); }
constexpr std::size_t count_of(ItemKind /*kind*/) { return item_names.size(); }
constexpr std::size_t count_of(TaskKind /*kind*/) { return task_names.size(); }
constexpr std::size_t count_of(ClueSource /*kind*/) { return clue_source_names.size(); }
constexpr std::size_t count_of(Deed /*kind*/) { return deed_names.size(); }
constexpr std::size_t count_of(Encounter /*kind*/) { return encounter_names.size(); }
constexpr std::size_t count_of(Ending /*kind*/) { return ending_names.size(); }
constexpr std::size_t count_of(Leg /*kind*/) { return through(Leg::last); }
constexpr std::size_t count_of(Habit /*kind*/) { return through(Habit::husk); }
constexpr std::size_t count_of(Status /*kind*/) { return through(Status::done); }
constexpr std::size_t count_of(Lesson /*kind*/) { return lesson_names.size(); }
constexpr std::size_t count_of(Flaw /*kind*/) { return flaw_names.size(); }
constexpr std::size_t count_of(Guise /*kind*/) { return through(Guise::manner); }
constexpr std::size_t count_of(Presence /*kind*/) { return through(Presence::left); }
constexpr std::size_t count_of(Loss /*kind*/) { return through(Loss::mourned); }
constexpr std::size_t count_of(Purpose /*kind*/) { return through(Purpose::sealed); }
constexpr std::size_t count_of(Verdict /*kind*/) { return through(Verdict::none); }

// Values of these types mean nothing outside the running game, or outside its building.
template <typename Value>
constexpr bool is_fleeting = std::is_same_v<Value, Ticks> || std::is_same_v<Value, Waypoint> ||
                             std::is_same_v<Value, DoorSet> || std::is_same_v<Value, Phantom> ||
                             std::is_same_v<Value, Focus> || std::is_same_v<Value, Screen> ||
                             std::is_same_v<Value, Scares::Round> || std::is_same_v<Value, Finale>;

struct Writer {
  Json& object;

  template <typename Value>
  void operator()(const char* name, const Value& value) const {
    if constexpr (!is_fleeting<Value>) object[name] = json_of(value);
  }

  template <typename Value>
  static Json json_of(const Value& value) {
    if constexpr (std::is_class_v<Value>) {
      Json fields = Json::object();
      Writer writer{fields};
      Value::fields(value, writer);
      return fields;
    } else {
      return value;
    }
  }

  static Json json_of(const std::string& text) { return text; }
  // Most texts have few facts or none, so only those that differ from the default are written.
  static Json json_of(const Facts& facts) {
    static const Json none = json_of<Facts>(Facts());
    Json fields = json_of<Facts>(facts);
    for (const auto& [name, value] : none.items()) {
      if (fields[name] == value) fields.erase(name);
    }
    return fields;
  }

  static Json json_of(glm::vec3 point) { return {point.x, point.y, point.z}; }

  template <typename Value>
  static Json json_of(const std::optional<Value>& value) {
    return value ? json_of(*value) : Json();
  }

  template <typename Value>
  static Json json_of(const std::vector<Value>& list) {
    Json values = Json::array();
    for (const Value& value : list) values.push_back(json_of(value));
    return values;
  }
};

// Reads the value of one named field. A field that is absent keeps its default.
class Reader {
 public:
  Reader(const Json& json, const char* name) : json_(json), name_(name) {}

  template <typename Value>
  void operator()(const char* name, Value& value) const {
    if constexpr (!is_fleeting<Value>) {
      if (const auto field = json_.find(name); field != json_.end())
        Reader(*field, name).read(value);
    }
  }

  template <typename Value>
  void read(Value& value) const {
    if constexpr (std::is_class_v<Value>) {
      require(json_.is_object());
      Value::fields(value, *this);
    } else if constexpr (std::is_enum_v<Value>) {
      value = static_cast<Value>(count_up_to(count_of(value) - 1));
    } else if constexpr (std::is_unsigned_v<Value>) {
      value = static_cast<Value>(count_up_to(std::numeric_limits<Value>::max()));
    } else {
      require(std::is_integral_v<Value> ? json_.is_number_integer() : json_.is_number());
      require(std::abs(json_.get<double>()) <= max_amount);
      value = json_.get<Value>();
    }
  }

  void read(bool& flag) const {
    require(json_.is_boolean());
    flag = json_.get<bool>();
  }

  void read(std::string& text) const {
    require(json_.is_string());
    text = json_.get<std::string>();
  }

  void read(glm::vec3& point) const {
    std::vector<float> parts;
    read(parts);
    require(parts.size() == 3);
    point = {parts[0], parts[1], parts[2]};
  }

  template <typename Value>
  void read(std::optional<Value>& value) const {
    value.reset();
    if (!json_.is_null()) read(value.emplace());
  }

  template <typename Value>
  void read(std::vector<Value>& list) const {
    require(json_.is_array() && json_.size() <= max_list);
    list.clear();
    for (const Json& element : json_) Reader(element, name_).read(list.emplace_back());
  }

 private:
  void require(bool sound) const { require_sound(sound, name_); }

  std::uint64_t count_up_to(std::uint64_t most) const {
    require(json_.is_number_unsigned() && json_.get<std::uint64_t>() <= most);
    return json_.get<std::uint64_t>();
  }

  const Json& json_;
  const char* name_;
};

}  // namespace

std::string write_save(const NightState& mode_state) {
  const Json save{{"version", save_version}, {"state", Writer::json_of(mode_state)}};
  return save.dump(-1, ' ', false, Json::error_handler_t::replace);
}

NightState read_save(std::string_view save) {
  if (save.size() > modes::max_save_bytes) throw modes::BadSave::damaged("it is over 1 MiB");
  const Json json = Json::parse(save, nullptr, false);
  if (!json.is_object()) throw modes::BadSave::damaged("it is not a JSON object");
  const Reader top(json, "save");
  std::uint32_t version = 0;
  top("version", version);
  require_sound(version > 0, "version");
  if (version > save_version) {
    throw modes::NewerSave("The save is from a newer version of the game. Its format is " +
                           std::to_string(version) + ", and this version reads up to " +
                           std::to_string(save_version) + ".");
  }
  NightState mode_state;
  top("state", mode_state);
  check_save(mode_state);
  if (version == 1) recover_facts(mode_state);
  mode_state.choices.night = mode_state.clock.night + 1;
  return mode_state;
}

}  // namespace nightshift::night_watch
