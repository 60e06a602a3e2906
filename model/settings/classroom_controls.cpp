// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/classroom_controls.h"

#include "model/statmech/gas/excerpt.h"

#include <array>

namespace termfield {
namespace {

constexpr std::array specs{
    ControlSpec{Control::Reset, "reset", {0, 1}},
    ControlSpec{Control::Graph, "graph", {0, openOntologyGraph}},
    ControlSpec{Control::Branching, "branching", {1.2, 8}},
    ControlSpec{Control::Depth, "depth", {1, 12}},
    ControlSpec{Control::Objects, "objects", {1, 20'000}},
    ControlSpec{Control::Seed, "seed", {0, 1e9}},
    ControlSpec{Control::FreeField, "free_field", {0, 1}},
    ControlSpec{Control::Lambda, "lambda", {-10, 10}},
    ControlSpec{Control::LogZ, "log_z", {-100, 100}},
    ControlSpec{Control::Nbar, "nbar", {0.001, 100}},
    ControlSpec{Control::Temperature, "temperature", {0.1, 100}, true},
    ControlSpec{Control::Mu, "mu", {-100, 100}},
    ControlSpec{Control::Sigma, "sigma", {0, 20}},
    ControlSpec{Control::Term, "term", {1, Excerpt::maxTerms}},
    ControlSpec{Control::WholeSubtree, "whole_subtree", {0, 1}},
    ControlSpec{Control::Field, "field", {-100, 100}},
    ControlSpec{Control::H, "h", {0, 15}, true},
    ControlSpec{Control::Coupling, "coupling", {-20, 20}},
    ControlSpec{Control::Planted, "planted", {-2000, 2000}},
    ControlSpec{Control::Speed, "speed", {0.2, 1000}},
};

} // namespace

std::span<const ControlSpec> controlSpecs()
{
    return specs;
}

const ControlSpec& specOf(Control control)
{
    return *std::ranges::find(specs, control, &ControlSpec::control);
}

bool isSwitch(Control control)
{
    return control == Control::Reset || control == Control::FreeField ||
           control == Control::WholeSubtree;
}

bool hasSlider(Control control)
{
    return !isSwitch(control) && control != Control::Graph && control != Control::Seed &&
           control != Control::Planted;
}

} // namespace termfield
