// Reads a replay file, up to the first damaged part.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shared/replay/skim.hpp"

namespace nightshift::pb {
class ReplayChunk;
class ReplayFrame;
class ReplayHeader;
}  // namespace nightshift::pb

namespace nightshift::replay {

// Keeps the file in memory compressed, with one chunk at a time inflated.
class Replay {
 public:
  // These throw BadInput if there is not even one frame to play. `name` is for errors.
  static Replay from_file(const std::string& path);
  Replay(std::string name, std::string bytes);

  Replay(Replay&&) noexcept;
  Replay& operator=(Replay&&) noexcept;
  ~Replay();

  const std::string& name() const { return name_; }
  std::size_t size() const { return bytes_.size(); }
  std::uint32_t format_version() const { return format_version_; }
  const pb::ReplayHeader& header() const { return *header_; }
  const Briefing& briefing() const { return briefing_; }

  Ticks length() const { return length_; }               // the last good tick
  const std::string& damage() const { return damage_; }  // why it stops early; empty if whole
  const std::vector<Event>& events() const { return events_; }
  // In tick order, with every change among them, up to about max_replay_events.
  const std::vector<Reasoning>& reasonings() const { return reasonings_; }

  // `tick` is from 0 to length(). The frame has been checked, and is valid until the next call. A
  // frame that fails the check is returned blank, and damage() reports the failure from then on.
  const pb::ReplayFrame& frame(Ticks tick);

 private:
  struct ChunkPlace {
    Ticks first;
    std::size_t offset;
  };

  void read_header(std::string_view& rest);
  void index_chunks(std::string_view rest);
  void inflate(const ChunkPlace& place, Ticks end);

  std::string name_;
  std::string bytes_;
  std::uint32_t format_version_ = 0;
  std::unique_ptr<pb::ReplayHeader> header_;
  Briefing briefing_;
  std::vector<ChunkPlace> chunks_;
  std::vector<Event> events_;
  std::vector<Reasoning> reasonings_;
  Ticks length_{-1};
  std::string damage_;
  std::unique_ptr<pb::ReplayChunk> inflated_;
};

}  // namespace nightshift::replay
