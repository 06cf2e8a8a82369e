// The fast preset's network, of 200 connections. Do not edit: run ./dev train.
//
// ./dev train --preset fast --seed 1 --steps 2400 --batch 128 --connections 200
// It ran on 2027-01-02, for 92 s, on NVIDIA H200.
import taakit.decide;
import taakit.describe;
import taakit.gather;
import taakit.real;

namespace taakit {

struct FastNetwork : INetwork {
    Filters filters() {
        return { Real(0.21753h), Real(1.1602h), Real(0.28735h), Real(0.92041h),
                 Real(1.9385h), Real(0.25391h), Real(0.28418h), };
    }

    Decision decide(Features features) {
        const Real x[featureCount] = features.values;
        const Real h0 = Sum(0.98828h).add(-0.30151h, x[1]).add(0.038452h, x[6])
            .add(-0.090210h, x[8]).add(-0.41748h, x[10]).add(0.18640h, x[14]).add(-0.040955h, x[16]).limited();
        const Real h2 = Sum(0.33618h).add(0.17957h, x[1]).add(-0.036011h, x[6])
            .add(-0.79004h, x[10]).add(-0.064819h, x[15]).add(0.052490h, x[17]).limited();
        const Real h3 = Sum(0.28442h).add(0.015701h, x[6]).add(-0.11810h, x[7])
            .add(0.080444h, x[9]).add(-0.13586h, x[13]).add(0.15381h, x[17]).limited();
        const Real h4 = Sum(0.52344h).add(0.19067h, x[3]).add(0.055756h, x[8]).limited();
        const Real h5 = Sum(-0.087524h).add(0.071655h, x[8]).add(-0.15833h, x[14]).limited();
        const Real h6 = Sum(-0.31616h).add(-0.027786h, x[6]).add(0.12097h, x[9])
            .add(-0.74463h, x[11]).add(0.076721h, x[13]).add(-0.14929h, x[14]).add(-0.11163h, x[17])
            .add(0.68457h, h0).add(0.76367h, h3).limited();
        const Real h7 = Sum(-0.036865h).add(-0.046234h, x[6]).add(0.26782h, x[7])
            .add(-0.088257h, x[8]).add(-0.093689h, x[9]).limited();
        const Real h8 = Sum(0.21008h).add(-0.64258h, x[5]).add(-0.082825h, x[7])
            .add(0.10931h, x[8]).add(0.60352h, x[11]).add(-0.45898h, x[12]).add(-0.25928h, x[14])
            .add(0.19214h, x[15]).limited();
        const Real h9 = Sum(0.79980h).add(-0.60352h, x[2]).add(0.13684h, x[7])
            .add(-0.084290h, x[9]).add(-0.65186h, h2).add(-0.50342h, h4).limited();
        const Real h10 = Sum(-0.57373h).add(-0.41846h, x[8]).add(-0.16162h, x[13])
            .add(-0.20898h, x[14]).add(0.085754h, x[15]).add(0.16418h, x[16]).add(0.45239h, x[17]).limited();
        const Real h11 = Sum(0.074402h).add(0.25293h, x[0]).add(-0.51562h, x[11])
            .add(0.42188h, x[14]).add(-0.50293h, x[15]).add(-0.059601h, x[17]).add(-0.60645h, h2)
            .add(-0.28784h, h6).add(-0.24109h, h9).limited();
        const Real h12 = Sum(-0.28418h).add(-0.074341h, x[6]).add(-0.13525h, x[8])
            .add(-0.26318h, x[14]).add(0.37231h, x[15]).limited();
        const Real h13 = Sum(0.11890h).add(-0.037842h, x[6]).add(-0.048889h, x[9])
            .add(0.70068h, x[11]).add(0.15857h, x[16]).limited();
        const Real h14 = Sum(-0.30249h).add(-0.98730h, x[2]).add(-0.27490h, x[9])
            .add(0.19983h, x[16]).add(1.1562h, h3).add(1.5400h, h6).add(-0.86865h, h10).limited();
        const Real h15 = Sum(0.33765h).add(0.056885h, x[6]).add(-0.10724h, x[7])
            .add(0.38623h, x[8]).add(-0.12805h, x[14]).add(-0.22363h, x[17]).add(-0.28223h, h11)
            .add(0.69678h, h13).limited();
        const Real h16 = Sum(-0.45654h).add(-0.079468h, x[6]).add(-0.10687h, x[8])
            .add(-0.25757h, x[11]).add(0.16833h, x[15]).add(0.62793h, h2).add(0.87061h, h5)
            .add(0.20435h, h6).add(0.58008h, h11).add(-0.23975h, h12).add(-0.29761h, h15).limited();
        const Real h17 = Sum(0.37378h).add(-0.034119h, x[6]).add(0.11646h, x[14])
            .add(0.71143h, h8).limited();
        const Real h18 = Sum(0.48315h).add(-2.1680h, x[4]).add(0.058136h, x[9])
            .add(-0.68213h, h4).add(1.1631h, h5).limited();
        const Real h19 = Sum(2.1035h).add(0.45337h, x[0]).add(0.24304h, x[1])
            .add(-0.11230h, x[8]).add(-0.88135h, x[10]).add(-0.65137h, x[11]).add(-0.21460h, x[14])
            .add(0.24170h, x[15]).add(0.14539h, x[17]).add(0.38770h, h6).add(0.13464h, h7)
            .add(-1.0703h, h12).add(-0.34814h, h13).add(-0.64307h, h16).add(-1.2080h, h17).limited();
        const Real h20 = Sum(0.49463h).add(0.37500h, x[1]).add(0.84375h, x[5])
            .add(-0.062927h, x[6]).add(-0.72021h, x[10]).add(-1.0312h, x[11]).add(0.41699h, h11).limited();
        const Real h23 = Sum(-0.85596h).add(0.81641h, x[10]).add(0.21057h, x[15])
            .add(-0.20410h, x[16]).add(-0.61963h, h0).add(1.3564h, h3).add(0.82275h, h7)
            .add(-0.52734h, h9).add(-0.58057h, h10).add(-1.0039h, h13).add(1.3633h, h15)
            .add(1.3271h, h16).add(0.87500h, h18).add(-1.0322h, h19).limited();
        const Real y0 = Sum(0.55859h).add(-0.089478h, x[1]).add(-0.033661h, x[9])
            .add(0.24768h, x[11]).add(-0.22595h, x[12]).add(0.045807h, x[13]).add(0.040894h, x[16])
            .add(-0.047943h, x[17]).add(-0.53564h, h8).add(-0.072693h, h9).add(-0.24182h, h11)
            .add(0.54785h, h17).add(0.38501h, h19).add(-0.74316h, h23).limited();
        const Real y1 = Sum(0.48462h).add(-0.20398h, x[0]).add(-0.28149h, x[2])
            .add(0.033997h, x[9]).add(0.69189h, x[11]).add(-0.034790h, x[14]).add(0.17542h, h3)
            .add(-0.35767h, h4).add(-0.18042h, h6).add(0.21802h, h8).add(-0.15247h, h15)
            .add(-0.15649h, h23).limited();
        const Real y2 = Sum(-1.2314h).add(-0.10919h, x[6]).add(0.81689h, x[10])
            .add(0.59619h, x[11]).add(1.0996h, x[12]).add(-0.23682h, x[13]).add(0.28882h, x[14])
            .add(1.0117h, h5).add(-1.2100h, h20).limited();
        const Real y3 = Sum(-0.18616h).add(-0.29541h, x[1]).add(-0.083496h, x[8])
            .add(0.49609h, x[10]).add(0.62842h, x[11]).add(0.10468h, x[14]).add(0.37891h, h8)
            .add(0.18945h, h15).add(-0.57275h, h16).limited();
        const Real y4 = Sum(0.34009h).add(1.4258h, x[4]).add(0.44873h, x[5]).limited();
        const Real y5 = Sum(0.61133h).limited();
        const Real y6 = Sum(0.65576h).add(-0.41870h, x[0]).add(-0.11230h, x[8])
            .add(-0.60010h, x[12]).add(0.092285h, x[16]).add(0.31934h, h9).add(0.43799h, h14)
            .add(0.32251h, h16).add(-0.34351h, h18).add(-0.54053h, h20).limited();
        const Real y7 = Sum(0.65332h).add(-0.24060h, x[1]).add(0.036713h, x[6])
            .add(0.12177h, x[7]).add(-0.12262h, x[8]).add(0.49146h, x[11]).add(-0.57568h, h0)
            .add(-0.34888h, h7).add(0.28394h, h8).add(-0.56836h, h9).add(-0.22192h, h10)
            .add(-0.34814h, h15).add(0.27417h, h19).limited();
        const Real y8 = Sum(0.25342h).add(0.054901h, x[8]).add(-0.044128h, x[9])
            .add(-0.028183h, x[16]).add(-0.38013h, h0).add(-0.39429h, h2).add(0.17981h, h14)
            .add(0.26880h, h19).add(-0.28076h, h20).limited();
        return { y0, y1, y2, y3, y4, y5, y6, y7, y8, };
    }
};

}
