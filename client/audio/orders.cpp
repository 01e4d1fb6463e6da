#include "client/audio/orders.hpp"

#include <algorithm>

namespace nightshift::audio {

void order_nearest(Orders candidates, std::size_t count, glm::vec3 ear, Orders& orders) {
  const auto last =
      candidates.begin() + static_cast<std::ptrdiff_t>(std::min(count, candidates.size()));
  std::ranges::partial_sort(candidates, last, {}, [&](const Order& order) {
    return glm::distance(*order.position, ear);
  });
  orders.insert(orders.end(), candidates.begin(), last);
}

}  // namespace nightshift::audio
