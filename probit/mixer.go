package probit

type mixer struct{}

func (m *mixer) step(now, wanted, _ []float64) {
	for i := range now {
		now[i] += 0.7 * (wanted[i] - now[i])
	}
}
