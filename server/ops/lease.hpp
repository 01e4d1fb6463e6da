// Counts as one of something that is limited, for as long as it exists.
#pragma once

#include <memory>
#include <utility>

namespace nightshift::ops {

class Lease {
 public:
  Lease() = default;
  explicit Lease(std::shared_ptr<int> count) : count_(std::move(count)) { ++*count_; }
  Lease(Lease&&) noexcept = default;
  Lease& operator=(Lease&& other) noexcept {
    std::swap(count_, other.count_);
    return *this;
  }
  ~Lease() {
    if (count_) --*count_;
  }

 private:
  std::shared_ptr<int> count_;
};

}  // namespace nightshift::ops
