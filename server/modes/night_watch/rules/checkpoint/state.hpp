// The checkpoint's part of the state. People are identified by name, so that a save survives an
// edit of the crew file.
#pragma once

#include <optional>

#include "server/modes/night_watch/rules/body.hpp"
#include "server/modes/night_watch/rules/checkpoint/tuning.hpp"
#include "shared/world/entity_id.hpp"
#include "shared/world/facts.hpp"
#include "shared/world/random.hpp"

namespace nightshift::night_watch {

// A fact that the player has been told. It is true, whoever told it.
struct Told {
  std::string topic;
  std::string detail;
  bool first_hand = false;  // secret: the real person told it, not a stand-in
  bool asked = false;       // its written question has been used

  static void fields(auto& self, auto& visit) {
    visit("topic", self.topic);
    visit("detail", self.detail);
    visit("first_hand", self.first_hand);
    visit("asked", self.asked);
  }
};

struct Exchange {
  std::string when;
  std::string question;  // empty if they spoke unasked
  std::string answer;
  // The fact's number, from 1: positive for its telling, negative for a question on it.
  int fact = 0;
  Facts facts;  // of the answer

  static void fields(auto& self, auto& visit) {
    visit("when", self.when);
    visit("question", self.question);
    visit("answer", self.answer);
    visit("fact", self.fact);
    visit("facts", self.facts);
  }
};

// What tonight's list says of a person. A stand-in that is let in signs in as that person.
enum class Presence : std::uint8_t { unlisted, due, inside, left };
// A loss is secret until the night's report.
enum class Loss : std::uint8_t { none, tonight, mourned };

struct Acquaintance {
  std::string name;
  Presence presence = Presence::unlisted;
  std::optional<Flaw> excuse;
  Loss loss = Loss::none;
  std::vector<Told> told;
  std::vector<Exchange> transcript;

  static void fields(auto& self, auto& visit) {
    visit("name", self.name);
    visit("presence", self.presence);
    visit("excuse", self.excuse);
    visit("loss", self.loss);
    visit("told", self.told);
    visit("transcript", self.transcript);
  }
};

struct Pass {
  std::uint32_t photo = 0;
  std::string name;
  std::string number;
  std::string department;
  std::string expires;

  static void fields(auto& self, auto& visit) {
    visit("photo", self.photo);
    visit("name", self.name);
    visit("number", self.number);
    visit("department", self.department);
    visit("expires", self.expires);
  }
};

// What has happened since a visitor came to the booth, or left the booth for work.
struct Meeting {
  std::string when;
  bool greeted = false;
  bool complained = false;
  std::vector<int> told;
  std::vector<int> asked;

  static void fields(auto& self, auto& visit) {
    visit("when", self.when);
    visit("greeted", self.greeted);
    visit("complained", self.complained);
    visit("told", self.told);
    visit("asked", self.asked);
  }
};

// No view depends on a Secret, except through the answers to questions.
struct Secret {
  bool stand_in = false;
  std::vector<int> knows;  // the facts that this visitor has told
  int mischief_in = 0;     // in ticks, but a plain number, so that saves keep it

  static void fields(auto& self, auto& visit) {
    visit("stand_in", self.stand_in);
    visit("knows", self.knows);
    visit("mischief_in", self.mischief_in);
  }
};

enum class Purpose : std::uint8_t {
  coming,   // to the porch's queue, or to the inner door
  waiting,  // having rung
  called,   // to the window
  working,
  held,   // kept inside by a refusal, until the hour is out
  going,  // to the street
  sealed
};

// A person who is in the building or at its door.
struct Visitor {
  std::string name;  // of the person that they are, or seem to be
  std::uint32_t number = 0;
  std::uint32_t look = 0;
  Walker body;
  Purpose purpose = Purpose::coming;
  bool leaving = false;
  std::uint32_t post = 0;  // their place in the queue, or their station
  Ticks since{0};
  Ticks waited{0};
  Ticks speaks_until{0};
  Ticks lingers_until{0};  // at the window, after the verdict
  bool welcome = false;
  Pass pass;
  std::uint32_t traces = 0;
  std::optional<std::uint32_t> quirk;  // of a stand-in, as an index of pose_kind::quirks
  Meeting meeting;
  Secret secret;

  bool wants_booth() const { return purpose <= Purpose::called; }
  bool has_rung() const { return purpose == Purpose::waiting || purpose == Purpose::called; }
  bool at_window() const { return purpose == Purpose::called && !body.walks(); }

  static void fields(auto& self, auto& visit) {
    visit("name", self.name);
    visit("number", self.number);
    visit("look", self.look);
    visit("body", self.body);
    visit("purpose", self.purpose);
    visit("leaving", self.leaving);
    visit("post", self.post);
    visit("since", self.since);
    visit("waited", self.waited);
    visit("speaks_until", self.speaks_until);
    visit("lingers_until", self.lingers_until);
    visit("welcome", self.welcome);
    visit("pass", self.pass);
    visit("traces", self.traces);
    visit("quirk", self.quirk);
    visit("meeting", self.meeting);
    visit("secret", self.secret);
  }
};

enum class Verdict : std::uint8_t { admit, refuse, lock_down, none };

struct Decision {
  std::string name;
  std::uint32_t second = 0;
  bool leaving = false;
  Verdict verdict{};
  bool stand_in = false;
  std::vector<Flaw> flaws;  // the flaws that the player could have found

  static void fields(auto& self, auto& visit) {
    visit("name", self.name);
    visit("second", self.second);
    visit("leaving", self.leaving);
    visit("verdict", self.verdict);
    visit("stand_in", self.stand_in);
    visit("flaws", self.flaws);
  }
};

struct Checkpoint {
  // Everything that depends on a secret is drawn from `hidden`, so that no secret changes the
  // numbers that `lot` gives.
  Random lot;
  Random hidden;
  std::vector<Lesson> posted;
  // Lessons sent before the player's last visit to the office, where the mail is.
  std::vector<Lesson> taught;
  std::vector<Acquaintance> crew;
  std::vector<Visitor> visitors;  // those who want the booth are served in this order
  std::uint32_t visitors_made = 0;
  std::vector<Guise> refused;  // someone is yet to come in place of each; secret
  std::string unasked_after;   // one of the crew, locked down, whom the next visitor will miss

  // The fields below are for the current night.
  std::vector<std::string> rota;  // who comes next, from the front
  int surplus = 0;                // of stand-ins over their share, in hundredths; secret
  std::vector<Decision> decisions;
  int missed = 0;
  int complaints = 0;
  int sabotages = 0;

  static void fields(auto& self, auto& visit) {
    visit("lot", self.lot.state);
    visit("hidden", self.hidden.state);
    visit("posted", self.posted);
    visit("taught", self.taught);
    visit("crew", self.crew);
    visit("visitors", self.visitors);
    visit("visitors_made", self.visitors_made);
    visit("refused", self.refused);
    visit("unasked_after", self.unasked_after);
    visit("rota", self.rota);
    visit("surplus", self.surplus);
    visit("decisions", self.decisions);
    visit("missed", self.missed);
    visit("complaints", self.complaints);
    visit("sabotages", self.sabotages);
  }
};

constexpr EntityId visitor_entity(const Visitor& visitor) {
  return EntityId(3000 + visitor.number % 5000);
}

}  // namespace nightshift::night_watch
