#include "client/render/passes/mesh_cache.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace nightshift::render {
namespace {

constexpr float ember_span = 0.08F;  // glowing vertices this near each other are one patch
constexpr std::size_t most_kept = 80;

std::vector<FigureVertex> find_embers(const FigureMesh& mesh) {
  std::vector<FigureVertex> embers;
  std::vector<float> counts;
  for (const FigureVertex& vertex : mesh.vertices) {
    if (vertex.glow < 0.5F) continue;
    const auto patch = std::ranges::find_if(embers, [&](const FigureVertex& ember) {
      return glm::distance(ember.position, vertex.position) < ember_span;
    });
    if (patch == embers.end()) {
      embers.push_back(vertex);
      counts.push_back(1);
    } else {
      const float count = ++counts[static_cast<std::size_t>(patch - embers.begin())];
      patch->position += (vertex.position - patch->position) / count;
    }
  }
  return embers;
}

template <typename Future>
bool is_ready(const Future& future) {
  return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

Mesh figure_mesh(const FigureMesh& from) {
  Mesh mesh(sizeof(FigureVertex), {{offsetof(FigureVertex, position), 3},
                                   {offsetof(FigureVertex, normal), 3},
                                   {offsetof(FigureVertex, colour), 3},
                                   {offsetof(FigureVertex, openness), 1},
                                   {offsetof(FigureVertex, gloss), 1},
                                   {offsetof(FigureVertex, glow), 1},
                                   {offsetof(FigureVertex, bones), 2, GL_UNSIGNED_BYTE},
                                   {offsetof(FigureVertex, blend), 1}});
  mesh.fill(from.vertices, from.indices);
  return mesh;
}

MeshCache::Hanger& MeshCache::hanger(const Figure& figure, Detail detail) {
  const Label label{figure.kind, figure.kind->is_decal ? Detail::distant : detail,
                    figure.look, figure.traces};
  const auto [found, is_new] = hangers_.try_emplace(label);
  if (is_new) {
    found->second.pending = std::async(std::launch::deferred, label.kind->build,
                                       label.detail, label.look, label.traces);
  }
  found->second.last_wanted = calls_;
  return found->second;
}

void MeshCache::forget_old_faces() {
  std::erase_if(hangers_, [&](const auto& entry) {
    return entry.first.kind->many_looks && entry.second.last_wanted < calls_;
  });
}

void MeshCache::expect(std::span<const Figure> figures) {
  ++calls_;
  std::vector<std::shared_future<FigureMesh>> work;
  for (const Detail detail : {Detail::distant, Detail::close}) {
    for (const Figure& figure : figures) {
      const auto& pending = hanger(figure, detail).pending;
      if (pending.valid() && !is_ready(pending)) work.push_back(pending);
    }
  }
  if (hangers_.size() > most_kept) forget_old_faces();
  if (work.empty() || (builder_.valid() && !is_ready(builder_))) return;
  builder_ = std::async(std::launch::async, [queue = std::move(work)] {
    for (const auto& mesh : queue) mesh.wait();
  });
}

const MeshCache::Outfit& MeshCache::outfit(const Figure& figure, Detail detail) {
  Hanger& found = hanger(figure, detail);
  if (!found.outfit) {
    const FigureMesh& built = found.pending.get();
    found.outfit = {figure_mesh(built), find_embers(built)};
    found.pending = {};
  }
  return *found.outfit;
}

}  // namespace nightshift::render
