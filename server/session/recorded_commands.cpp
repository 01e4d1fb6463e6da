#include "server/session/recorded_commands.hpp"

#include "proto/replay.pb.h"
#include "server/session/choices.hpp"
#include "shared/net/wire/mind.hpp"
#include "shared/net/wire/vectors.hpp"
#include "shared/net/wire/views.hpp"

namespace nightshift::session {
namespace {

struct Writer {
  pb::Command& out;

  pb::Command& about(sim::Seat seat) const {
    out.set_seat(static_cast<std::uint32_t>(seat));
    return out;
  }

  void operator()(const sim::command::Join& join) const {
    about(join.seat).set_join(true);
    out.set_bot(join.bot);
  }
  void operator()(const sim::command::Leave& leave) const { about(leave.seat).set_leave(true); }
  void operator()(const sim::command::Wait& wait) const { about(wait.seat).set_wait(true); }
  void operator()(const sim::command::Talk& talk) const { about(talk.seat).set_talk(true); }
  void operator()(const sim::command::Pause& pause) const { out.set_pause(pause.paused); }

  void operator()(const sim::command::Steer& steer) const {
    net::to_proto(steer.input, *about(steer.seat).mutable_steer());
  }

  void operator()(const sim::command::Drive& drive) const {
    pb::Command::Drive& written = *out.mutable_drive();
    written.set_yaw(drive.intent.yaw);
    written.set_throttle(drive.intent.throttle);
    if (const auto haunt = drive.intent.teleport)
      written.set_teleport(static_cast<std::uint32_t>(*haunt));
    written.set_sound(static_cast<pb::Utterance>(drive.intent.sound));
    if (const auto vent = drive.intent.vent) written.set_vent(static_cast<std::uint32_t>(*vent));
    written.set_deed(static_cast<pb::Deed>(drive.intent.deed));
  }

  void operator()(const sim::command::PlacePlayer& place) const {
    write(place, *about(place.seat).mutable_place_player());
  }

  void operator()(const sim::command::PlaceGrinny& place) const {
    write(place, *out.mutable_place_grinny());
  }

  void operator()(const sim::command::GrantTapes& grant) const {
    out.set_grant_tapes(static_cast<std::uint32_t>(grant.count));
  }

  void operator()(const sim::command::Preset& preset) const {
    pb::Command::Preset& written = *about(preset.seat).mutable_preset();
    written.set_part(static_cast<std::uint32_t>(preset.part));
    written.set_share(preset.share);
    net::to_proto(preset.position, *written.mutable_at());
  }

  void operator()(const sim::command::Begin& begin) const {
    pb::Command::Begin& written = *out.mutable_begin();
    to_proto(begin.choices, *written.mutable_choices());
    written.set_sandbox(begin.choices.sandbox);
    written.set_candid(begin.choices.candid);
    written.set_save(begin.save);
  }

  void operator()(const sim::command::Act& act) const {
    net::to_proto(act.interaction, *about(act.seat).mutable_act());
  }

  template <typename Placing>
  static void write(const Placing& place, pb::Command::Place& written) {
    net::to_proto(place.position, *written.mutable_at());
    written.set_yaw(place.yaw);
  }
};

sim::Intent intent_of(const pb::Command::Drive& drive) {
  if (drive.teleport() >= sim::max_haunts) throw net::BadMessage("a command names no haunt");
  if (drive.vent() >= sim::max_fixtures) throw net::BadMessage("a command names no vent");
  return {drive.yaw(),
          drive.throttle(),
          drive.has_teleport() ? std::optional(sim::HauntId(drive.teleport())) : std::nullopt,
          net::utterance_from(drive.sound()),
          drive.has_vent() ? std::optional(sim::VentId(drive.vent())) : std::nullopt,
          net::deed_from(drive.deed())};
}

sim::command::Preset preset_of(const pb::Command::Preset& preset, sim::Seat seat) {
  using Part = sim::command::Preset::Part;
  if (preset.part() > static_cast<std::uint32_t>(Part::loaded_tape))
    throw net::BadMessage("a command names no part of the game");
  return {static_cast<Part>(preset.part()), seat, preset.share(), net::from_proto(preset.at())};
}

sim::command::Begin begin_of(const pb::Command::Begin& begin) {
  const pb::Choices& asked = begin.choices();
  return {{asked.night(), asked.campaign(), asked.safe_room(), begin.sandbox(), begin.candid(),
           asked.opponent(), asked.cells(), asked.shift(), asked.site(), asked.difficulty(),
           asked.lesson()},
          begin.save()};
}

}  // namespace

void encode_command(const sim::Command& command, pb::Command& out) {
  std::visit(Writer{out}, command);
}

sim::Command decode_command(const pb::Command& recorded) {
  if (recorded.seat() >= sim::max_players) throw net::BadMessage("a command names no seat");
  const sim::Seat seat = sim::all_seats[recorded.seat()];
  switch (recorded.kind_case()) {
    case pb::Command::kJoin:
      return sim::command::Join{seat, recorded.bot()};
    case pb::Command::kLeave:
      return sim::command::Leave{seat};
    case pb::Command::kSteer:
      return sim::command::Steer{seat, net::from_proto(recorded.steer())};
    case pb::Command::kWait:
      return sim::command::Wait{seat};
    case pb::Command::kTalk:
      return sim::command::Talk{seat};
    case pb::Command::kPause:
      return sim::command::Pause{recorded.pause()};
    case pb::Command::kDrive:
      return sim::command::Drive{intent_of(recorded.drive())};
    case pb::Command::kPlacePlayer:
      return sim::command::PlacePlayer{seat, net::from_proto(recorded.place_player().at()),
                                       recorded.place_player().yaw()};
    case pb::Command::kPlaceGrinny:
      return sim::command::PlaceGrinny{net::from_proto(recorded.place_grinny().at()),
                                       recorded.place_grinny().yaw()};
    case pb::Command::kGrantTapes:
      return sim::command::GrantTapes{recorded.grant_tapes()};
    case pb::Command::kPreset:
      return preset_of(recorded.preset(), seat);
    case pb::Command::kBegin:
      return begin_of(recorded.begin());
    case pb::Command::kAct:
      return sim::command::Act{seat, net::from_proto(recorded.act())};
    case pb::Command::KIND_NOT_SET:
      break;
  }
  throw net::BadMessage("a command is of an unknown kind");
}

}  // namespace nightshift::session
