#include "server/modes/night_watch/files/tuning_file.hpp"

#include <fmt/core.h>

#include "server/modes/night_watch/files/campaign_file.hpp"
#include "server/modes/night_watch/files/crew_file.hpp"
#include "server/modes/night_watch/files/scare_file.hpp"
#include "server/modes/tuning_units.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::night_watch {
namespace {

constexpr std::size_t max_name_bytes = 24;
constexpr std::size_t max_wares = 12;

void read_round(TomlTable& table, RoundTuning& round) {
  if (modes::read_time(table, "length", round.length, 2) && round.length > std::chrono::minutes(50))
    table.fail("length", "a round lasts 3000 seconds at most");
  modes::read_time(table, "warning", round.warning);
  table.get("reach", round.reach, 1.5F, 5);
  modes::read_time(table, "crank_time", round.crank_time);
}

void read_tasks(TomlTable& table, TaskTuning& tasks) {
  modes::read_time(table, "feed_time", tasks.feed_time);
  modes::read_time(table, "wind_time", tasks.wind_time);
  modes::read_time(table, "chore_time", tasks.chore_time);
  modes::read_time(table, "fuse_time", tasks.fuse_time);
  modes::read_time(table, "repair_time", tasks.repair_time);
  modes::read_time(table, "look_time", tasks.look_time);
  table.get("most_of_a_kind", tasks.most_of_a_kind, 1, 64);
  table.get("feeds_in_bucket", tasks.feeds_in_bucket, 1, 99);
  modes::read_distance(table, "finding_range", tasks.finding_range);
}

void read_cast(TomlTable& table, CastTuning& cast) {
  const auto is_fit = [](const std::string& name) {
    return !name.empty() && plain_text(name, max_name_bytes) == name;
  };
  if (table.get("names", cast.names) &&
      (cast.names.size() != cast_size || !std::ranges::all_of(cast.names, is_fit)))
    table.fail("names", fmt::format("'names' takes {} names, of 1 to {} printable bytes", cast_size,
                                    max_name_bytes));
  table.get("speed", cast.speed, 0.1F, sim::max_speed);
  table.get("following_speed", cast.following_speed, 0.1F, sim::max_speed);
  modes::read_distance(table, "leash", cast.leash);
  table.get("husk_speed", cast.husk_speed, 0.1F, sim::max_speed);
  modes::read_time(table, "husk_delay", cast.husk_delay);
  table.get("failure_odds", cast.failure_odds, 0, 1);
  table.get("neglect_odds", cast.neglect_odds, 0, 1);
  table.get("fatal_neglect", cast.fatal_neglect, 1, 100);
}

void read_sanity(TomlTable& table, SanityTuning& sanity) {
  const auto read = [&](std::string_view key, float& points) { table.get(key, points, 0, 100); };
  read("calm", sanity.calm);
  read("undone", sanity.undone);
  read("rage", sanity.rage);
  read("capture", sanity.capture);
  read("staring", sanity.staring);
  read("darkness", sanity.darkness);
  read("spotting", sanity.spotting);
  read("lockdown", sanity.lockdown);
  read("frayed", sanity.frayed);
  read("tonic", sanity.tonic);
  read("sleep", sanity.sleep);
  table.get("rested", sanity.rested, 1, 100);
  read("phantoms_below", sanity.phantoms_below);
  modes::read_range(table, "phantom_gap", sanity.phantom_gap, 0);
}

void read_hunt(TomlTable& table, HuntTuning& hunt) {
  modes::read_time(table, "chase_time", hunt.chase_time);
  modes::read_time(table, "rest", hunt.rest);
  modes::read_time(table, "lurk_time", hunt.lurk_time);
  modes::read_distance(table, "spring_range", hunt.spring_range);
  modes::read_time(table, "stare_time", hunt.stare_time, 0.1F);
  modes::read_time(table, "ajar_time", hunt.ajar_time, 1);
  modes::read_distance(table, "away", hunt.away);
  modes::read_time(table, "force_time", hunt.force_time);
  table.get("rage_haste", hunt.rage_haste, 0, sim::max_speed);
}

void read_shop(TomlTable& watch, std::vector<Ware>& shop) {
  if (watch.type_of("shop") != TomlTable::Type::absent) shop.clear();
  watch.tables("shop", [&](TomlTable& table) {
    if (shop.size() == max_wares)
      table.fail("item", fmt::format("the limit is {} wares", max_wares));
    Ware& ware = shop.emplace_back();
    table.require("item");
    table.require("price");
    modes::read_kind(table, "item", goods, "item", ware.item);
    table.get("price", ware.price, 0, 10000);
    modes::read_label(table, "use", ware.use, max_label_bytes);
  });
}

void read_watch_table(TomlTable& watch, NightTuning& tuning) {
  watch.table("round", [&](TomlTable& table) { read_round(table, tuning.round); });
  watch.table("tasks", [&](TomlTable& table) { read_tasks(table, tuning.tasks); });
  watch.table("cast", [&](TomlTable& table) { read_cast(table, tuning.cast); });
  watch.table("sanity", [&](TomlTable& table) { read_sanity(table, tuning.sanity); });
  watch.table("standing", [&](TomlTable& table) {
    table.get("start", tuning.standing.start, 1, 100);
    table.get("done", tuning.standing.done, 0, 100);
    table.get("undone", tuning.standing.undone, 0, 100);
    table.get("death", tuning.standing.death, 0, 100);
  });
  watch.table("pay", [&](TomlTable& table) {
    table.get("start", tuning.pay.start, 0, 10000);
    table.get("wage", tuning.pay.wage, 0, 10000);
    table.get("task", tuning.pay.task, 0, 10000);
  });
  watch.table("hunt", [&](TomlTable& table) { read_hunt(table, tuning.hunt); });
  read_shop(watch, tuning.shop);
  read_checkpoint(watch, tuning.checkpoint);
  read_scares(watch, tuning.scares);
  watch.table("finale", [&](TomlTable& table) { read_finale(table, tuning.finale); });
  read_campaign(watch, tuning);
}

}  // namespace

void read_night_tuning(TomlTable& top, sim::Tuning& tuning) {
  top.table("watch",
            [&](TomlTable& table) { read_watch_table(table, tuning.edit<NightTuning>()); });
}

}  // namespace nightshift::night_watch
