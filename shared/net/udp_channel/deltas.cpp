#include "shared/net/udp_channel/deltas.hpp"

#include <algorithm>

#include "shared/net/udp_channel/bits.hpp"

namespace nightshift::net {
namespace {

using Field = FlatSnapshot::Field;
using Fields = std::span<const Field>;

// The reader keeps more snapshots than the writer, so it always has the writer's next base.
constexpr std::size_t writers_memory = 32;
constexpr std::size_t readers_memory = 64;

// Small differences of either sign become small numbers.
std::uint64_t zigzag(std::uint64_t value) { return value << 1U ^ (0 - (value >> 63U)); }
std::uint64_t unzigzag(std::uint64_t value) { return value >> 1U ^ (0 - (value & 1U)); }

// The old field that a field is compared with: the field at the same index if it has the same tag,
// or else the first field with that tag, or else a zero field.
Field counterpart(Fields old, std::size_t index, std::uint32_t tag) {
  if (index < old.size() && old[index].tag == tag) return old[index];
  const auto found = std::ranges::find(old, tag, &Field::tag);
  return found != old.end() ? *found : Field{tag};
}

struct Difference {
  const FlatSnapshot& base;
  const FlatSnapshot& now;
  BitWriter& out;

  bool same(const Field& field, const Field& old) const {
    return field.tag == old.tag && field.value == old.value &&
           (!field.is_bytes() || now.bytes_of(field) == base.bytes_of(old));
  }

  // Finds the base's record with the same tag and first field (for an entity, its id). Falls back
  // to the `expected` record, if that has the same tag.
  std::optional<std::size_t> match(const FlatSnapshot::Record& record, std::size_t expected) const {
    const std::size_t count = base.records.size();
    const Fields fields = now.fields_of(record);
    for (std::size_t tried = 0; tried < count && !fields.empty(); ++tried) {
      const std::size_t index = (expected + tried) % count;
      const Fields old = base.fields_of(base.records[index]);
      if (base.records[index].tag == record.tag && !old.empty() && same(fields[0], old[0]))
        return index;
    }
    const bool fits = expected < count && base.records[expected].tag == record.tag;
    return fits ? std::optional(expected) : std::nullopt;
  }

  void write_fields(Fields fields, Fields old) const {
    const auto same_field = [this](const Field& a, const Field& b) { return same(a, b); };
    if (out.flag(std::ranges::equal(fields, old, same_field))) return;
    if (!out.flag(std::ranges::equal(fields, old, {}, &Field::tag, &Field::tag))) {
      out.number(fields.size());
      for (const Field& field : fields) out.number(field.tag);
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
      const Field& field = fields[index];
      const Field before = counterpart(old, index, field.tag);
      if (!field.is_bytes()) {
        out.number(zigzag(field.value - before.value));
      } else if (!out.flag(same(field, before))) {
        out.text(now.bytes_of(field));
      }
    }
  }

  void write() const {
    out.number(now.number);
    out.number(now.number - base.number);
    out.number(zigzag(now.records.size() - base.records.size()));
    std::size_t expected = 0;
    for (const FlatSnapshot::Record& record : now.records) {
      const std::optional<std::size_t> old = match(record, expected);
      if (!out.flag(old == expected)) out.number(out.flag(old.has_value()) ? *old : record.tag);
      if (old) expected = *old + 1;
      write_fields(now.fields_of(record), old ? base.fields_of(base.records[*old]) : Fields());
    }
  }
};

struct Patch {
  const FlatSnapshot& base;
  FlatSnapshot& now;
  BitReader& in;

  // No count in a flat snapshot can exceed the snapshot's size in bytes.
  static std::size_t bounded(std::uint64_t count) {
    BitReader::require(count <= max_flat_snapshot_bytes);
    return count;
  }

  std::uint32_t read_tag() const { return static_cast<std::uint32_t>(in.number()); }

  void read_fields(Fields old) const {
    const bool unchanged = in.flag();
    const bool same_tags = unchanged || in.flag();
    std::vector<std::uint32_t> tags;
    for (std::size_t left = same_tags ? 0 : bounded(in.number()); left > 0; --left)
      tags.push_back(read_tag());
    for (std::size_t index = 0; index < (same_tags ? old.size() : tags.size()); ++index) {
      const Field before = same_tags ? old[index] : counterpart(old, index, tags[index]);
      if (!before.is_bytes()) {
        now.add_number(before.tag, before.value + (unchanged ? 0 : unzigzag(in.number())));
      } else if (unchanged || in.flag()) {
        now.add_bytes(before.tag, base.bytes_of(before));
      } else {
        std::string bytes;
        in.text(bytes);
        now.add_bytes(before.tag, bytes);
      }
      bounded(now.fields.size() + now.text.size());
    }
  }

  void read() const {
    std::size_t expected = 0;
    for (std::size_t left = bounded(base.records.size() + unzigzag(in.number())); left > 0;
         --left) {
      if (!in.flag()) {
        if (!in.flag()) {
          now.begin_record(read_tag());
          read_fields({});
          continue;
        }
        expected = in.number();
      }
      BitReader::require(expected < base.records.size());
      const FlatSnapshot::Record& old = base.records[expected++];
      now.begin_record(old.tag);
      read_fields(base.fields_of(old));
    }
  }
};

}  // namespace

void DeltaWriter::write(std::string_view snapshot, std::string& out) {
  if (unacknowledged_ == writers_memory) forget_oldest(1);
  if (unacknowledged_ == sent_.size()) sent_.emplace_back();
  FlatSnapshot& now = sent_[unacknowledged_++];
  flatten_snapshot(snapshot, now);
  now.number = ++newest_;
  BitWriter bits(out);
  Difference{base_, now, bits}.write();
}

void DeltaWriter::acknowledge(std::uint32_t number) {
  const std::size_t age = newest_ - number;
  if (age >= unacknowledged_) return;
  std::swap(base_, sent_[unacknowledged_ - 1 - age]);
  forget_oldest(unacknowledged_ - age);
}

void DeltaWriter::forget_oldest(std::size_t count) {
  const auto held = std::span(sent_).first(unacknowledged_);
  std::ranges::rotate(held, held.begin() + static_cast<std::ptrdiff_t>(count));
  unacknowledged_ -= count;
}

std::optional<std::string> DeltaReader::read(std::string_view delta) {
  BitReader in(delta);
  FlatSnapshot now{.number = static_cast<std::uint32_t>(in.number())};
  if (now.number <= newest()) return std::nullopt;
  const auto base = std::ranges::find(history_, now.number - in.number(), &FlatSnapshot::number);
  BitReader::require(base != history_.end());
  now.records.reserve(base->records.size());
  now.fields.reserve(base->fields.size());
  now.text.reserve(base->text.size());
  Patch{*base, now, in}.read();

  history_.erase(history_.begin(), base);
  if (history_.size() == readers_memory) history_.erase(history_.begin() + 1);
  return serialised(history_.emplace_back(std::move(now)));
}

}  // namespace nightshift::net
