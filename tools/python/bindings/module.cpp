// The module nightshift._core. Its types are declared in ../nightshift/_core.pyi.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <mutex>

#include "shared/net/link.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/python/core/batch.hpp"

namespace nightshift::gym {
namespace {

namespace py = pybind11;
using namespace py::literals;

using Seeds = std::map<std::size_t, std::optional<std::uint64_t>>;

py::list as_python(const Picture& picture) {
  py::list figures;
  const auto add = [&](const char* form, const auto& item, const lab::spectate::Points& points,
                       float yaw, const std::string& state) {
    py::list corners;
    for (const glm::vec2 point : points) corners.append(py::make_tuple(point.x, point.y));
    figures.append(py::make_tuple(form, item.kind, corners, yaw, state, item.strength, item.rival));
  };
  for (const lab::spectate::Drawing& layer : picture.layers) {
    for (const auto& area : layer.areas) add("area", area, area.points, 0, "");
    for (const auto& line : layer.lines) add("line", line, line.points, 0, "");
    for (const auto& pin : layer.pins) add("pin", pin, {pin.at}, pin.yaw, pin.state);
  }
  return figures;
}

// A batch that any Python thread may call. Its work is done without the GIL.
class SharedBatch {
 public:
  SharedBatch(TaskOptions options, std::int64_t size) : batch_(std::move(options), size) {}

  const ActionNames& action_names() const { return batch_.action_names(); }
  const std::vector<std::string>& observation_names() const { return batch_.observation_names(); }

  py::tuple reset(const Seeds& seeds) {
    return report_after([&] {
      for (const auto& [index, seed] : seeds) batch_.reset(index, seed);
    });
  }

  py::tuple step(const py::array_t<std::int64_t, py::array::c_style>& actions) {
    const std::span all(actions.data(), static_cast<std::size_t>(actions.size()));
    return report_after([&] { batch_.step(all); });
  }

  py::tuple clone(std::size_t index) {
    const History history = alone([&] { return batch_.local_episode(index).history(); });
    return py::make_tuple(history.seed, py::bytes(history.actions), history.hash);
  }

  py::tuple restore(std::size_t index, std::uint64_t seed, const py::bytes& actions,
                    std::uint64_t hash) {
    const History history{seed, actions, hash};
    return report_after([&] { batch_.restore(index, history); });
  }

  void save_replay(std::size_t index, const std::string& path) {
    alone([&] { batch_.local_episode(index).save_replay(path); });
  }

  py::tuple picture(std::size_t index) {
    const Picture drawn = alone([&] { return batch_.local_episode(index).picture(); });
    const auto& [low, high] = drawn.bounds;
    return py::make_tuple(py::make_tuple(low.x, low.y, high.x, high.y), as_python(drawn));
  }

  py::tuple take_script_output() {
    ScriptOutput output = alone([&] { return batch_.take_script_output(); });
    for (auto* lines : {&output.errors, &output.printed}) {
      for (std::string& line : *lines) line = plain_text(line);
    }
    return py::make_tuple(output.errors, output.printed);
  }

  void close() {
    alone([&] { batch_.close(); });
  }

 private:
  template <typename Work>
  std::invoke_result_t<Work> alone(const Work& work) {
    const py::gil_scoped_release released;
    const std::scoped_lock lock(mutex_);
    return work();
  }

  // The arrays are new each time, so a caller may keep them.
  py::tuple report_after(const std::function<void()>& work) {
    const auto rows = static_cast<py::ssize_t>(batch_.size());
    py::array_t<float> observations({rows, std::ssize(batch_.observation_names())});
    py::array_t<double> rewards(rows);
    py::array_t<bool> terminated(rows);
    py::array_t<bool> truncated(rows);
    py::array_t<std::int64_t> ticks(rows);
    py::array_t<std::int64_t> tapes(rows);
    py::array_t<bool> won(rows);
    py::array_t<std::uint64_t> seeds(rows);
    const Results results{observations.mutable_data(), rewards.mutable_data(),
                          terminated.mutable_data(),   truncated.mutable_data(),
                          ticks.mutable_data(),        tapes.mutable_data(),
                          won.mutable_data(),          seeds.mutable_data()};
    alone([&] {
      work();
      batch_.report(results);
    });
    return py::make_tuple(
        observations, rewards, terminated, truncated,
        py::dict("tick"_a = ticks, "tapes"_a = tapes, "won"_a = won, "seed"_a = seeds));
  }

  Batch batch_;
  std::mutex mutex_;
};

void raise_in_python(std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param)
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const BadInput& error) {
    PyErr_SetString(PyExc_ValueError, plain_text(error.what()).c_str());
  } catch (const net::LinkError& error) {
    PyErr_SetString(PyExc_ConnectionError, plain_text(error.what()).c_str());
  }
}

void define(py::module_& module) {
  py::register_local_exception_translator(raise_in_python);
  module.attr("version") = NIGHTSHIFT_VERSION;

  py::class_<TaskOptions>(module, "TaskOptions")
      .def(py::init())
      .def_readwrite("mode", &TaskOptions::mode)
      .def_readwrite("level", &TaskOptions::level)
      .def_readwrite("tuning", &TaskOptions::tuning)
      .def_readwrite("script", &TaskOptions::script)
      .def_readwrite("params", &TaskOptions::params)
      .def_readwrite("choices", &TaskOptions::choices)
      .def_readwrite("bot", &TaskOptions::bot)
      .def_readwrite("ticks_per_step", &TaskOptions::ticks_per_step)
      .def_readwrite("max_ticks", &TaskOptions::max_ticks)
      .def_readwrite("drawn", &TaskOptions::drawn)
      .def_readwrite("server", &TaskOptions::server)
      .def_readwrite("session", &TaskOptions::session)
      .def_readwrite("real_time", &TaskOptions::real_time);

  py::class_<SharedBatch>(module, "Batch")
      .def(py::init<TaskOptions, std::int64_t>(), "options"_a, "size"_a)
      .def_property_readonly("action_names", &SharedBatch::action_names)
      .def_property_readonly("observation_names", &SharedBatch::observation_names)
      .def("reset", &SharedBatch::reset, "seeds"_a)
      .def("step", &SharedBatch::step, "actions"_a)
      .def("clone", &SharedBatch::clone, "index"_a)
      .def("restore", &SharedBatch::restore, "index"_a, "seed"_a, "actions"_a, "hash"_a)
      .def("save_replay", &SharedBatch::save_replay, "index"_a, "path"_a)
      .def("picture", &SharedBatch::picture, "index"_a)
      .def("take_script_output", &SharedBatch::take_script_output)
      .def("close", &SharedBatch::close);
}

}  // namespace
}  // namespace nightshift::gym

PYBIND11_MODULE(_core, module) { nightshift::gym::define(module); }
