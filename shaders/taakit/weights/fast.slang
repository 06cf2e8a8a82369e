// The fast preset's network, of 170 connections. Do not edit: run ./dev train.
//
// ./dev train --preset fast --seed 1 --steps 8 --batch 1 --connections 170
// It ran on 2027-01-01, for 19 s, on llvmpipe (LLVM 15.0.6, 256 bits).
import taakit.decide;
import taakit.describe;
import taakit.gather;
import taakit.real;

namespace taakit {

struct FastNetwork : INetwork {
    Filters filters() {
        return { Real(0.45044h), Real(0.49951h), Real(0.39990h), Real(0.60010h),
                 Real(0.70068h), Real(0.39941h), Real(0.30005h), };
    }

    Decision decide(Features features) {
        const Real x[featureCount] = features.values;
        const Real h0 = saturate(Real(5.0742h) + 0.54297h * x[8] - 0.39355h * x[9] - 0.78857h * x[10]
            + 1.1172h * x[11] + 0.39087h * x[12] - 0.28125h * x[13] + 0.27710h * x[14] - 0.66943h * x[24]);
        const Real h1 = saturate(Real(15.672h) + 1.7021h * x[8]);
        const Real h2 = saturate(Real(21.531h) + 0.43896h * x[7] + 1.7480h * x[8] + 0.28296h * x[9]
            + 0.91699h * x[10] - 0.75928h * x[11] - 0.38062h * x[19] + 0.38257h * x[21] + 1.5352h * x[22]
            + 0.35254h * x[23]);
        const Real h3 = saturate(Real(0.93457h));
        const Real h4 = saturate(Real(-2.3359h));
        const Real h6 = saturate(Real(2.6699h));
        const Real h7 = saturate(Real(-0.30859h));
        const Real h8 = saturate(Real(0.070435h));
        const Real h9 = saturate(Real(-4.8750h) + 1.6553h * x[7] - 2.9922h * x[10]);
        const Real h10 = saturate(Real(10.102h) + 1.6260h * x[8] - 0.80127h * x[9] + 1.3828h * x[11]
            - 2.0664h * x[14] + 0.91406h * x[23]);
        const Real h12 = saturate(Real(-10.805h) - 0.30713h * x[7] - 0.54248h * x[8] + 0.30225h * x[9]
            - 1.5391h * x[10] + 0.34668h * x[11] + 0.26074h * x[14] + 1.2607h * x[17] + 0.66406h * x[20]
            - 0.31055h * x[21] - 0.28369h * x[23] - 0.46753h * x[24]);
        const Real h13 = saturate(Real(-9.6016h) - 1.0723h * x[8]);
        const Real h15 = saturate(Real(-0.34595h));
        const Real h16 = saturate(Real(11.773h) + 1.2324h * x[8]);
        const Real h17 = saturate(Real(20.219h) + 2.1641h * x[8]);
        const Real h18 = saturate(Real(16.562h) + 0.64404h * x[8] + 0.40625h * x[9] + 1.7764h * x[10]
            - 0.77832h * x[13] + 1.1221h * x[14] - 0.54150h * x[21]);
        const Real h19 = saturate(Real(11.352h) - 0.59131h * x[7] + 0.87793h * x[8] + 1.3213h * x[10]);
        const Real h20 = saturate(Real(-8.1953h) - 0.27832h * x[8] + 0.75195h * x[9] - 1.4443h * x[11]);
        const Real h21 = saturate(Real(10.711h) + 0.92480h * x[8] + 1.4443h * x[11] - 1.1855h * x[12]);
        const Real h22 = saturate(Real(16.641h) - 0.31860h * x[7] + 1.8770h * x[8] - 0.90918h * x[9]
            + 1.0742h * x[13] - 0.98193h * x[14] + 0.53369h * x[21] - 0.48145h * x[23] + 0.85889h * x[24]);
        const Real h23 = saturate(Real(-6.4570h) - 1.2148h * x[7]);
        const Real y0 = saturate(Real(0.10004h) + 0.0075798h * x[8] + 0.0080566h * x[9] - 0.018509h * x[12]
            - 0.0055084h * x[13] - 0.0053711h * x[14] + 0.016296h * x[17] + 0.0079880h * x[19] - 0.017075h * x[20]
            + 0.012817h * x[23] - 0.031982h * h0 - 0.018478h * h1 + 0.025146h * h2 + 0.024216h * h4
            + 0.0092163h * h6 + 0.030426h * h7 + 0.013817h * h8 - 0.026962h * h12 - 0.014694h * h15
            + 0.0065842h * h16 + 0.018982h * h17 - 0.016525h * h18 - 0.030991h * h19 + 0.027084h * h20
            - 0.017303h * h21 + 0.015915h * h22 + 0.015434h * h23);
        const Real y1 = saturate(Real(0.77197h) + 0.0028210h * x[7] + 0.0049438h * x[8] + 0.0079498h * x[9]
            + 0.0059204h * x[10] - 0.0028610h * x[11] - 0.017380h * x[12] - 0.0046844h * x[13] - 0.0051498h * x[14]
            + 0.013062h * x[17] + 0.0088272h * x[19] - 0.017868h * x[20] + 0.013000h * x[23] - 0.032959h * h0
            - 0.023529h * h1 + 0.023254h * h2 + 0.025055h * h4 + 0.0093613h * h6 + 0.036926h * h7
            + 0.011948h * h8 + 0.012390h * h9 - 0.023331h * h12 - 0.012093h * h15 + 0.011917h * h16
            + 0.015511h * h17 - 0.018173h * h18 - 0.025650h * h19 + 0.024933h * h20 - 0.014542h * h21
            + 0.016235h * h22 + 0.015823h * h23);
        const Real y2 = saturate(Real(0.38208h) - 0.0039101h * x[8] + 0.0087967h * x[9] - 0.0071716h * x[10]
            - 0.0086899h * x[11] + 0.0090179h * x[12] + 0.021851h * x[17] - 0.014900h * x[19] + 0.012672h * x[21]
            - 0.027451h * x[22] - 0.012787h * x[24] + 0.013596h * h2 + 0.010689h * h3 + 0.022659h * h4
            - 0.025421h * h9 + 0.012878h * h15 + 0.016342h * h16 - 0.014679h * h17 - 0.020294h * h18
            - 0.012589h * h21 + 0.016312h * h22);
        const Real y3 = saturate(Real(0.11841h) + 0.0093460h * x[8] + 0.0093307h * x[9] - 0.011238h * x[11]
            - 0.010033h * x[12] + 0.0051193h * x[19] - 0.0099945h * x[20] + 0.0036831h * x[23] - 0.018539h * h0
            + 0.023712h * h7 - 0.016983h * h13 - 0.032074h * h19 + 0.016373h * h22);
        const Real y4 = saturate(Real(0.35010h));
        const Real y5 = saturate(Real(0.52734h) - 0.013535h * x[11] + 0.015518h * x[13] + 0.0083923h * x[19]
            - 0.0074730h * x[23] + 0.037598h * h19);
        const Real y6 = saturate(Real(0.66113h) + 0.025879h * x[3] + 0.0055809h * x[8] - 0.0073509h * x[9]
            + 0.0069008h * x[12] + 0.010620h * x[13] + 0.0071640h * x[14] + 0.0054588h * x[20] - 0.0099564h * x[23]
            - 0.028564h * h10 + 0.018524h * h15 - 0.016068h * h17 + 0.031708h * h19 + 0.016632h * h21
            - 0.012939h * h22);
        const Real y7 = saturate(Real(0.75439h));
        const Real y8 = saturate(Real(0.39990h));
        const Real y9 = saturate(Real(-0.026382h));
        const Real y10 = saturate(Real(0.19995h));
        return { y0, y1, y2, y3, y4, y5, y6, y7, y8, y9, y10, };
    }
};

}
