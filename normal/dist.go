package normal

// Dist is the normal distribution with mean Mu and standard deviation Sigma,
// which must be positive.
type Dist struct {
	Mu, Sigma float64
}

// PDF returns the density at x.
func (d Dist) PDF(x float64) float64 { return PDF(d.standardise(x)) / d.Sigma }

// CDF returns the probability of a value below x.
func (d Dist) CDF(x float64) float64 { return CDF(d.standardise(x)) }

// LogCDF returns the logarithm of the probability of a value below x.
func (d Dist) LogCDF(x float64) float64 { return LogCDF(d.standardise(x)) }

// Quantile returns the x at which the CDF is p.
func (d Dist) Quantile(p float64) float64 { return d.Mu + d.Sigma*Quantile(p) }

func (d Dist) standardise(x float64) float64 { return (x - d.Mu) / d.Sigma }
