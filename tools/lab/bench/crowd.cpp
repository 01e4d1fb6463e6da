#include "tools/lab/bench/crowd.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "shared/net/wire/briefing.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/world/speech.hpp"
#include "tools/lab/bots/bot.hpp"

namespace nightshift::lab {
namespace {

using Clock = std::chrono::steady_clock;

// Each client is serviced once per round. A round lasts as long as the gap between snapshots.
constexpr auto round_time = std::chrono::ceil<Clock::duration>(Ticks(2));
constexpr Ticks most_inputs_at_once{16};
constexpr std::size_t usual_opus_bytes = 60;  // 24 kbit/s
constexpr std::chrono::seconds arrival_patience{100};
// Limits handshakes in progress: with a thousand at once on one thread, the server would time out
// the first.
constexpr int most_arriving = 16;

// The state that a crowd's clients share.
struct Company {
  Address server;
  std::once_flag planned;
  std::optional<FloorPlan> plan;
  std::atomic_int arriving = 0;
  std::atomic_size_t arrivals = 0;
  std::atomic_uint64_t bytes_received = 0;
  std::atomic_uint64_t bytes_on_channel = 0;
  std::atomic_uint64_t speech_heard = 0;
};

// Buffers that one thread's clients share, so that they stay in the CPU cache.
struct Buffers {
  pb::ServerMessage incoming;
  pb::ClientMessage outgoing;
  View view;
};

bool is_host(const View& view) {
  const Entity* own = view.self ? find_entity(view, view.self->entity) : nullptr;
  return own != nullptr && own->host;
}

// One connection, from its hello until it is dropped.
class Visit {
 public:
  Visit(const ClientRole& role, Company& company, Buffers& buffers, std::uint64_t seed)
      : role_(role),
        company_(company),
        buffers_(buffers),
        seed_(seed),
        link_(company.server,
              {std::string(net::capability::predicts), std::string(net::capability::deltas),
               std::string(net::capability::voice)}) {
    pb::ClientMessage message;
    message.mutable_join()->set_session(role.session);
    message.mutable_join()->set_spectate(role.spectates);
    message.mutable_join()->set_unrecorded(role.unrecorded);
    link_.send(message);
    ++company_.arriving;
  }

  void attend(Clock::time_point now) {
    if (arrived_ && role_.stalls) return;
    while (link_.receive(buffers_.incoming, {})) take_in(now);
    if (bot_) send_inputs(now);
    if (arrived_ && role_.talks) send_speech(now);
    count_traffic();
  }

  bool over(Clock::time_point now) const {
    return arrived_ && role_.stay > Seconds(0) && now - *arrived_ > role_.stay;
  }

 private:
  void count_traffic() {
    const net::LinkQuality quality = link_.quality();
    const std::uint64_t bytes =
        quality.bytes_received - std::exchange(counted_, quality.bytes_received);
    company_.bytes_received += bytes;
    if (quality.udp) company_.bytes_on_channel += bytes;
  }

  void take_in(Clock::time_point now) {
    if (buffers_.incoming.has_refusal()) throw net::LinkError(buffers_.incoming.refusal().reason());
    if (buffers_.incoming.has_snapshot() && !arrived_) {
      arrived_ = now;
      --company_.arriving;
      ++company_.arrivals;
    }
    if (buffers_.incoming.has_speech()) ++company_.speech_heard;
    if (role_.spectates) return;
    if (buffers_.incoming.has_joined()) {
      std::call_once(company_.planned, [this] {
        company_.plan.emplace(net::from_proto(buffers_.incoming.joined().briefing()));
      });
    }
    for (const pb::Event& event : buffers_.incoming.events().events())
      events_.push_back(net::from_proto(event));
    if (buffers_.incoming.has_snapshot()) play();
  }

  void play() {
    net::from_proto(buffers_.incoming.snapshot(), buffers_.view);
    take_ = buffers_.view.take;
    if (take_ < wanted_take_) return;
    if (has_ended(buffers_.view.phase)) {
      if (is_host(buffers_.view)) {
        pb::ClientMessage message;
        message.mutable_interact()->set_kind(std::string(interaction_kind::retry));
        link_.send(message);
      }
      wanted_take_ = take_ + 1;
      bot_.reset();
    } else {
      if (!bot_) bot_ = make_bot("careless", company_.plan.value(), seed_++);
      input_ = bot_->play(buffers_.view, events_);
    }
    events_.clear();
  }

  void send_inputs(Clock::time_point now) {
    const auto elapsed = std::chrono::round<Ticks>(now - arrived_.value());
    const Ticks owed = std::min(elapsed - std::exchange(covered_, elapsed), most_inputs_at_once);
    if (owed == Ticks(0)) return;
    pb::Inputs& inputs = *buffers_.outgoing.mutable_inputs();
    inputs.set_first(next_input_);
    inputs.set_take(take_);
    inputs.clear_inputs();
    for (Ticks tick(0); tick < owed; ++tick, ++next_input_)
      net::to_proto(input_, *inputs.add_inputs());
    link_.send(buffers_.outgoing);
  }

  void send_speech(Clock::time_point now) {
    pb::ClientMessage message;
    message.mutable_speech()->mutable_opus()->resize(usual_opus_bytes);
    for (; spoken_ < (now - arrived_.value()) / speech_frame; ++spoken_) {
      message.mutable_speech()->set_number(spoken_);
      link_.send(message);
    }
  }

  const ClientRole& role_;
  Company& company_;
  Buffers& buffers_;
  std::uint64_t seed_;
  net::Link link_;
  std::optional<Clock::time_point> arrived_;
  std::vector<Event> events_;
  std::unique_ptr<bots::Bot> bot_;
  Input input_;
  std::uint32_t take_ = 0;
  std::uint32_t wanted_take_ = 0;
  std::uint32_t next_input_ = 1;
  std::uint32_t spoken_ = 0;   // packets
  std::uint64_t counted_ = 0;  // bytes
  Ticks covered_{0};           // by the inputs sent so far
};

}  // namespace

class Crowd::Drivers {
 public:
  Drivers(const Address& server, const std::vector<ClientRole>& roles)
      : roles_(roles), company_{.server = server} {
    // The other half of the machine is the server's.
    const std::size_t count = std::clamp(std::thread::hardware_concurrency() / 2, 1U, 4U);
    for (std::size_t first = 0; first < std::min(count, roles.size()); ++first) {
      threads_.emplace_back([this, first, count](const std::stop_token& stop) {
        try {
          drive(first, count, stop);
        } catch (...) {
          const std::scoped_lock lock(mutex_);
          failure_ = std::current_exception();
          failed_.notify_all();
        }
      });
    }
  }

  void wait(Seconds time) {
    std::unique_lock lock(mutex_);
    if (failed_.wait_for(lock, time, [this] { return failure_ != nullptr; }))
      std::rethrow_exception(failure_);
  }

  Attendance attendance() const {
    return {company_.arrivals, company_.bytes_received, company_.bytes_on_channel,
            company_.speech_heard};
  }
  std::size_t size() const { return roles_.size(); }

 private:
  // The clients' turns are spread over the round, as those of separate machines would be.
  void drive(std::size_t first, std::size_t stride, const std::stop_token& stop) {
    Buffers buffers;
    std::vector<std::optional<Visit>> visits(roles_.size());
    for (Clock::time_point round = Clock::now(); !stop.stop_requested();
         round = std::max(round + round_time, Clock::now() - round_time)) {
      for (std::size_t i = first; i < roles_.size(); i += stride) {
        const auto turn = round_time * static_cast<Clock::rep>(i) / std::ssize(roles_);
        std::this_thread::sleep_until(round + std::chrono::floor<std::chrono::milliseconds>(turn));
        const Clock::time_point now = Clock::now();
        std::optional<Visit>& visit = visits[i];
        if ((!visit || visit->over(now)) && company_.arriving < most_arriving)
          visit.emplace(roles_[i], company_, buffers, i);
        if (visit) visit->attend(now);
      }
    }
  }

  std::vector<ClientRole> roles_;
  Company company_;
  std::mutex mutex_;
  std::condition_variable failed_;
  std::exception_ptr failure_;
  std::vector<std::jthread> threads_;
};

Crowd::Crowd(const Address& server, const std::vector<ClientRole>& roles)
    : drivers_(std::make_unique<Drivers>(server, roles)) {}

Crowd::~Crowd() = default;

void Crowd::await_arrival() const {
  const Clock::time_point deadline = Clock::now() + arrival_patience;
  while (attendance().arrivals < drivers_->size()) {
    if (Clock::now() > deadline) throw net::LinkError("The server did not let everyone in.");
    drivers_->wait(round_time);
  }
}

void Crowd::play_for(Seconds time) const { drivers_->wait(time); }

Attendance Crowd::attendance() const { return drivers_->attendance(); }

}  // namespace nightshift::lab
