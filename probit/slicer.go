package probit

import (
	"math"
	"math/rand/v2"
	"slices"

	"gpscope/gp"
	"gpscope/normal"
)

// slicer is an elliptical slice sampler (Murray, Adams and MacKay) of f at the
// inputs.
//
// Ellipses drawn from the prior mix badly when the posterior is a thin wedge of
// it, as with separable labels and a large amplitude. So the posterior is
// written as (prior × sites) × (likelihood / sites), with EP's sites, and the
// ellipses come from the first factor. Any sites leave the target exact.
type slicer struct {
	x, signs []float64
	sites    gp.Sites
	guide    *gp.Posterior // prior × sites
	centre   []float64     // its mean
	random   *rand.Rand

	f, proposal []float64
	level       float64 // logWeight of f
}

// widening weakens the sites, since the true tails are heavier than EP's.
const widening = 2

func newSlicer(k gp.Kernel, x, labels []float64, seed uint64) (*slicer, error) {
	approximation, err := EP(k, x, labels)
	if err != nil {
		return nil, err
	}
	prior, signs, err := prepare(k, x, labels)
	if err != nil {
		return nil, err
	}
	s := &slicer{x: x, signs: signs, sites: approximation.sites, random: rand.New(rand.NewPCG(seed, 0x657373))}
	// Each site's pull at EP's mean is kept, and with it that mean.
	for i, mean := range approximation.latent.Fitted() {
		s.sites.Mean[i] = mean + widening*(s.sites.Mean[i]-mean)
		s.sites.Variance[i] *= widening
	}
	if s.guide, err = prior.Condition(s.sites); err != nil {
		return nil, err
	}
	s.centre = s.guide.Fitted()
	s.f, s.proposal, s.level = slices.Clone(s.centre), make([]float64, len(x)), s.logWeight(s.centre)
	return s, nil
}

// logWeight returns log(likelihood / sites), up to a constant.
func (s *slicer) logWeight(f []float64) (sum float64) {
	likelihood := 1.0 // of the labels not yet in sum, which saves most logarithms
	for i, v := range f {
		miss := v - s.sites.Mean[i]
		sum += miss * miss / s.sites.Variance[i] / 2
		if z := s.signs[i] * v; z < -5 || likelihood < 1e-200 {
			sum += normal.LogCDF(z)
		} else if z < 8.3 {
			likelihood *= normal.CDF(z)
		}
	}
	return sum + math.Log(likelihood)
}

// run takes count × thinning steps, and returns z = f + ε after each thinning.
func (s *slicer) run(count, thinning int) (thresholds [][]float64) {
	const drawsAtOnce = 1000
	var guides [][]float64
	for left := count * thinning; left > 0; left-- {
		if len(guides) == 0 {
			guides = s.guide.Samples(s.x, min(left, drawsAtOnce), s.random.Uint64())
		}
		s.step(guides[0])
		if guides = guides[1:]; (left-1)%thinning == 0 {
			thresholds = append(thresholds, s.thresholds())
		}
	}
	return thresholds
}

// step moves f along the ellipse through it and a draw from the guide.
func (s *slicer) step(draw []float64) {
	floor := s.level + math.Log(1-s.random.Float64())
	angle := 2 * math.Pi * s.random.Float64()
	for low, high := angle-2*math.Pi, angle; high-low > 1e-12; angle = low + (high-low)*s.random.Float64() {
		sin, cos := math.Sincos(angle)
		for i, centre := range s.centre {
			s.proposal[i] = centre + (s.f[i]-centre)*cos + (draw[i]-centre)*sin
		}
		if level := s.logWeight(s.proposal); level >= floor {
			s.f, s.proposal, s.level = s.proposal, s.f, level
			return
		}
		if angle < 0 {
			low = angle
		} else {
			high = angle
		}
	}
}

// thresholds draws z = f + ε, with ε standard normal, given that z has each
// label's sign.
func (s *slicer) thresholds() []float64 {
	z := make([]float64, len(s.f))
	for i, f := range s.f {
		z[i] = f + s.signs[i]*s.normalAbove(-s.signs[i]*f)
	}
	return z
}

// normalAbove draws a standard normal value above a bound, by rejection: from
// the normal itself, or in its tail from an exponential (Robert's method).
func (s *slicer) normalAbove(bound float64) float64 {
	rate := (bound + math.Hypot(bound, 2)) / 2
	for {
		if !(bound > 0) {
			if v := s.random.NormFloat64(); !(v <= bound) {
				return v
			}
			continue
		}
		v := bound - math.Log(1-s.random.Float64())/rate
		if !(s.random.Float64() > math.Exp(-(v-rate)*(v-rate)/2)) {
			return v
		}
	}
}
