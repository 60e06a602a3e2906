// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/keywords.h"

#include "model/core/strings.h"

namespace termfield {

QString keyword(ModelKind model)
{
    return model == ModelKind::Paper ? u"paper"_s : u"random-field"_s;
}

QString keyword(PriorKind prior)
{
    switch (prior) {
    case PriorKind::Annotations:
        return u"annotations"_s;
    case PriorKind::Classes:
        return u"classes"_s;
    case PriorKind::Uniform:
        break;
    }
    return u"uniform"_s;
}

QString keyword(TermState state)
{
    switch (state) {
    case TermState::Unused:
        return u"unused"_s;
    case TermState::Saturated:
        return u"saturated"_s;
    case TermState::Masked:
        return u"masked"_s;
    case TermState::Measured:
        break;
    }
    return u"measured"_s;
}

QString keyword(Hold hold)
{
    if (hold == Hold::Z) {
        return u"z"_s;
    }
    return hold == Hold::Nbar ? u"nbar"_s : u"nbar-legendre"_s;
}

QString keyword(NoFitReason reason)
{
    switch (reason) {
    case NoFitReason::NoAnnotations:
        return u"no-annotations"_s;
    case NoFitReason::TooFewTerms:
        return u"too-few-terms"_s;
    case NoFitReason::OneShare:
        return u"one-prior-value"_s;
    case NoFitReason::PropagatedCounts:
        return u"propagated-counts"_s;
    case NoFitReason::MixedObjects:
        return u"mixed-objects"_s;
    case NoFitReason::Undetermined:
        break;
    }
    return u"undetermined"_s;
}

QString directionKeyword(const SubtreeTest& test)
{
    return test.shift > 0 ? u"under"_s : u"over"_s;
}

QString stateKeyword(const SubtreeTest& test)
{
    if (std::isfinite(test.shift)) {
        return keyword(TermState::Measured);
    }
    return keyword(test.isUnused() ? TermState::Unused : TermState::Saturated);
}

} // namespace termfield
